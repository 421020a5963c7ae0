package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.model.StandInUse;
import io.github.worldlint.schema.release.Catalogue;
import org.jspecify.annotations.Nullable;

/** Reads the strings of a document that are ids, and looks up what they name. */
record Ids(Key document, Names names, Report report) {
    /** Whether the string is well formed and names something that can be checked further. */
    boolean read(Keywords rules, Shape place, Json.Str text) {
        Id id = rules.idForm.parse(text.value());
        if (id == null) {
            report.refuse(
                    text.at(), () -> ValueFaults.malformedId(rules, place, text, mended -> exists(rules, mended)));
            report.skip(text);
            return false;
        }
        Registry registry = rules.registry;
        if (registry == null) {
            return true;
        }
        Key target = new Key(registry, id, rules.idForm.namesTag(text.value()));
        Reference reference =
                new Reference(document, text.at(), target, ifMissing(rules, target), report.shapesTerrain);
        Names.Presence presence = names.presence(target);
        if (presence == Names.Presence.MISSING && rules.idForm == IdForm.UNCHECKED) {
            return true;
        }
        report.references.add(reference);
        boolean builtIn = registry.kind() == Registry.Kind.BUILT_IN && !target.isTag();
        if (presence == Names.Presence.MOD) {
            if (builtIn && registry == Registry.BLOCK && names.substitutes()) {
                report.standIns.add(new StandInUse(StandInKind.BLOCK, id, document, text.at(), false));
            } else if (builtIn) {
                report.modContent(text.at());
            }
            report.sayOfMod(id, () -> ofMod(reference, builtIn));
        } else if (presence == Names.Presence.MISSING
                && Catalogue.of(place.release()).mayLack(target)) {
            report.say(() -> LoadRules.UNBOUND_REFERENCE
                    .warning(
                            text.at(),
                            "worldlint knows no " + registry.noun() + " `" + id + "`, but its list for "
                                    + place.release() + " may be incomplete.",
                            "Make sure that the game has it, or it refuses the pack.")
                    .withSubject(target.toString()));
        } else if (presence == Names.Presence.MISSING) {
            missing(rules, reference, builtIn);
        }
        return presence == Names.Presence.PRESENT;
    }

    /** The type of an object, if it is outside the game's namespace. */
    @Nullable
    Id modType(Json value) {
        return value.find("type").orElse(null) instanceof Json.Str type
                        && !type.value().startsWith("minecraft:")
                        && type.value().contains(":")
                ? type.findId().filter(id -> !id.isMinecraft()).orElse(null)
                : null;
    }

    private boolean exists(Keywords rules, String text) {
        Registry registry = rules.registry;
        Id id = rules.idForm.parse(text);
        return id != null
                && (registry == null
                        || names.presence(new Key(registry, id, rules.idForm.namesTag(text)))
                                != Names.Presence.MISSING);
    }

    private void missing(Keywords rules, Reference reference, boolean builtIn) {
        if (builtIn) {
            report.fault(reference.at());
        } else if (reference.ifMissing() == Reference.IfMissing.REFUSES) {
            report.missingFile();
        } else if (rules.text("x-may-lack").equals("id")) {
            report.passOver(reference.at());
        }
        if (report.wants()) {
            names.unbound(reference)
                    .map(finding -> hinted(finding, rules.text("x-hint")))
                    .ifPresent(report::add);
        }
    }

    private static Finding hinted(Finding finding, String hint) {
        return hint.isEmpty() ? finding : finding.withRemedy(finding.remedy() + " " + hint);
    }

    private static Reference.IfMissing ifMissing(Keywords rules, Key target) {
        IdForm form = rules.idForm;
        if (form == IdForm.TAG_KEY
                || form == IdForm.UNCHECKED
                || target.registry() == Registry.TEMPLATE
                || rules.text("x-may-lack").equals(target.isTag() ? "tag" : "id")) {
            return Reference.IfMissing.GOES_ON;
        }
        return form == IdForm.LATE ? Reference.IfMissing.CRASHES : Reference.IfMissing.REFUSES;
    }

    private static Finding ofMod(Reference reference, boolean builtIn) {
        Key target = reference.target();
        String name = "The " + target.registry().noun() + (target.isTag() ? " tag `" : " `") + target + "`";
        return LoadRules.MOD_CONTENT
                .info(
                        reference.at(),
                        name + (builtIn ? " can only come from a mod" : " is supplied by a mod")
                                + ", so it is not checked.",
                        "The pack needs that mod.")
                .withSubject(target.toString());
    }
}
