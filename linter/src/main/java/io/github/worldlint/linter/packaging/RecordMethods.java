package io.github.worldlint.linter.packaging;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A record's {@code equals} and {@code hashCode}, with the results that {@link java.lang.runtime.ObjectMethods} gives. */
final class RecordMethods {
    private RecordMethods() {}

    static boolean canReplace(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !site.name.equals("toString");
    }

    /** @param site all that the method does */
    static void replace(MethodNode method, InvokeDynamicInsnNode site) {
        method.instructions.clear();
        method.localVariables = null;
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        Type record = (Type) site.bsmArgs[0];
        List<Handle> fields =
                Arrays.stream(site.bsmArgs).skip(2).map(Handle.class::cast).toList();
        if (site.name.equals("hashCode")) {
            hash(code, record, fields);
        } else {
            compare(code, record, fields);
        }
    }

    private static void hash(GeneratorAdapter code, Type record, List<Handle> fields) {
        code.push(0);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            code.getField(record, field.getName(), type);
            Helper helper = Helper.of(type);
            code.invokeStatic(helper.owner(), new Method("hashCode", Type.INT_TYPE, new Type[] {helper.takes()}));
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private static void compare(GeneratorAdapter code, Type record, List<Handle> fields) {
        Label differs = code.newLabel();
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.loadThis();
            code.getField(record, field.getName(), type);
            code.loadArg(0);
            code.checkCast(record);
            code.getField(record, field.getName(), type);
            Helper helper = Helper.of(type);
            Type[] both = {helper.takes(), helper.takes()};
            if (type.getSort() < Type.ARRAY) {
                code.invokeStatic(helper.owner(), new Method("compare", Type.INT_TYPE, both));
                code.ifZCmp(GeneratorAdapter.NE, differs);
            } else {
                code.invokeStatic(helper.owner(), new Method("equals", Type.BOOLEAN_TYPE, both));
                code.ifZCmp(GeneratorAdapter.EQ, differs);
            }
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        code.getDelegate().visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.push(false);
        code.returnValue();
    }

    /** The class whose static methods hash and compare a field. */
    private record Helper(Type owner, Type takes) {
        static Helper of(Type field) {
            return switch (field.getSort()) {
                case Type.OBJECT, Type.ARRAY -> new Helper(Type.getType(Objects.class), Type.getType(Object.class));
                case Type.BOOLEAN -> new Helper(Type.getType(Boolean.class), field);
                case Type.LONG -> new Helper(Type.getType(Long.class), field);
                case Type.FLOAT -> new Helper(Type.getType(Float.class), field);
                case Type.DOUBLE -> new Helper(Type.getType(Double.class), field);
                default -> new Helper(Type.getType(Integer.class), Type.INT_TYPE);
            };
        }
    }
}
