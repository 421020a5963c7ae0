package io.github.worldlint.linter.packaging;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory} would make for a lambda or a method reference. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "of";
    private static final String INSTANCE = "INSTANCE";

    private final ClassNode node = new ClassNode();
    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type[] captured;

    LambdaClass(String name, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(site.desc);
        node.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
                name,
                null,
                OBJECT.getInternalName(),
                new String[] {Type.getReturnType(site.desc).getInternalName()});
        addConstructor();
        addFactory();
        addCall((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
    }

    /** One that is serializable or needs bridges has another bootstrap method, and stays as it is. */
    static boolean canReplace(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && site.bsm.getName().equals("metafactory");
    }

    /** What stands for the call site. */
    MethodInsnNode creation() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, FACTORY, site.desc);
    }

    /** The class as a member of a nest, so that it may call the private method that holds the lambda's body. */
    ClassNode joining(ClassNode host) {
        node.visitNestHost(host.name);
        host.visitNestMember(node.name);
        return node;
    }

    private Method constructor() {
        return new Method("<init>", Type.VOID_TYPE, captured);
    }

    private GeneratorAdapter add(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, node);
    }

    private void addConstructor() {
        GeneratorAdapter code = add(Opcodes.ACC_PRIVATE, constructor());
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        for (int i = 0; i < captured.length; i++) {
            node.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "captured" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, "captured" + i, captured[i]);
        }
        code.returnValue();
    }

    /** As in Java, a lambda that captures nothing is always the same object. Caches take some for keys. */
    private void addFactory() {
        GeneratorAdapter factory = add(Opcodes.ACC_STATIC, new Method(FACTORY, site.desc));
        if (captured.length > 0) {
            construct(factory);
        } else {
            node.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL,
                    INSTANCE,
                    self.getDescriptor(),
                    null,
                    null);
            GeneratorAdapter initializer = add(Opcodes.ACC_STATIC, new Method("<clinit>", "()V"));
            construct(initializer);
            initializer.putStatic(self, INSTANCE, self);
            initializer.returnValue();
            factory.getStatic(self, INSTANCE, self);
        }
        factory.returnValue();
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor());
    }

    /**
     * @param erased the interface's method
     * @param typed the same with its type arguments filled in
     */
    private void addCall(Type erased, Handle body, Type typed) {
        GeneratorAdapter code = add(Opcodes.ACC_PUBLIC, new Method(site.name, erased.getDescriptor()));
        Type owner = Type.getObjectType(body.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        Type result = Type.getReturnType(body.getDesc());
        int opcode = Opcodes.INVOKESTATIC;
        if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
            opcode = Opcodes.INVOKESPECIAL;
        } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
            parameters.add(0, owner);
            opcode = body.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "captured" + i, captured[i]);
        }
        for (int i = 0; i < erased.getArgumentCount(); i++) {
            Type argument = typed.getArgumentTypes()[i];
            code.loadArg(i);
            convert(code, erased.getArgumentTypes()[i], argument);
            convert(code, argument, parameters.get(captured.length + i));
        }
        code.visitMethodInsn(opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (!erased.getReturnType().equals(Type.VOID_TYPE)) {
            convert(code, result, erased.getReturnType());
        }
        code.returnValue();
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to)) {
            code.unbox(to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}
