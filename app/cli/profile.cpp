#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/output_file.h"
#include "core/advice/real_world/profile_advice.h"
#include "core/base/files.h"
#include "core/base/grouped_notes.h"
#include "core/base/numbers.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/photometry/distribution.h"

#include <fmt/format.h>

#include <iostream>

namespace luxbench::cli {
namespace {

LuminaireFile luminaireFrom(const std::string& path, const std::string& encoding)
{
    return orRefuse(path != "-" ? loadLuminaireIn(path, encoding)
                                : readBytes(std::cin).and_then([&encoding](const std::string& bytes) {
                                      return readLuminaireIn(bytes, "standard input", encoding);
                                  }));
}

void describe(Report& report, const LuminaireFile& file)
{
    const LightProfile& profile = file.profile;
    const Lumens flux = fluxOf(profile);
    const ProfileAngles peak = peakDirection(profile);
    report.json = {
        {"format", file.format},
        {"peak_candelas", profile.peakCandelas},
        {"peak_direction", {{"vertical", peak.vertical.value()}, {"horizontal", peak.horizontal.value()}}},
        {"lumens", flux.value()}};
    std::vector<std::vector<std::string>> rows{
        {"Format", file.format},
        {"Peak", fmt::format("{} cd, {}° from the nadir in plane C{}", formatPlain(profile.peakCandelas),
                             formatPlain(peak.vertical.value(), 4), formatPlain(peak.horizontal.value(), 4))},
        {"Flux", formatPlain(flux.value()) + " lm"}};
    for (const auto& [key, title, share] : {std::tuple("beam_angle", "Beam angle", beamShare),
                                            std::tuple("field_angle", "Field angle", fieldShare)}) {
        const Spread spread = spreadOf(profile, share);
        report.json[key] = spread.mean().value();
        report.json[std::string(key) + "s"] = {{"c0", spread.alongC0.value()},
                                               {"c90", spread.alongC90.value()}};
        rows.push_back(
            {title,
             fmt::format("{}° (C0-C180 {}°, C90-C270 {}°)", formatReadable(spread.mean().value()),
                         formatReadable(spread.alongC0.value()), formatReadable(spread.alongC90.value()))});
    }
    report.text = formatTable(rows) +
                  (file.troubles.empty()
                       ? "\nUnreal reads this file rightly.\n"
                       : "\nUnreal does not read this file rightly. -o FILE.ies writes one that it does.\n");
    report.json["engine_problems"] = Json::array();
    for (const ImportTrouble& trouble : file.troubles) {
        report.json["engine_problems"].push_back(
            {{"code", trouble.code},
             {"effect", trouble.effect == ImportTrouble::Effect::Refuses ? "refuses" : "misreads"},
             {"message", trouble.sentence.english()}});
        report.warnings.push_back(trouble.sentence);
    }
    append(report.warnings, file.notes);
}

void putOnLights(Report& report, const Arguments& arguments, const LightProfile& profile)
{
    if (!arguments.has("--output")) {
        throw Refusal("SCENE needs -o FILE.luxbench, since only a project file keeps a profile");
    }
    Scene scene = sceneFrom(arguments, report.warnings);
    const Shared shared(profile);
    GroupedNotes notes;
    Json changed = Json::array();
    for (const ActorId id :
         actorsOfKindFrom(arguments, "--light", scene, "point, spot or rect light", &Actor::isLocalLight)) {
        Actor& actor = *scene.find(id);
        for (const Message& change : putProfile(actor, shared)) {
            notes.add(actor.label, change);
        }
        for (const ProfileAdvice& advice : adviceOnProfile(actor, scene.engine())) {
            notes.add(actor.label, advice.sentence);
        }
        changed.push_back(actor.label);
    }
    if (changed.empty()) {
        throw Refusal("the scene has no point, spot or rect light to take the profile");
    }
    append(report.warnings, notes.sentences());
    append(report.warnings, writeOutputFile(arguments, scene));
    report.text += fmt::format("Lights that took the profile: {}\n", changed.size());
    report.json["lights"] = std::move(changed);
}

Report profile(const Arguments& arguments)
{
    Report report;
    if (!arguments.has("SCENE")) {
        checkSettings(arguments);
    }
    const LuminaireFile file = luminaireFrom(arguments.text("FILE"), arguments.text("--encoding"));
    describe(report, file);
    if (arguments.has("SCENE")) {
        putOnLights(report, arguments, file.profile);
    } else if (arguments.has("--light")) {
        throw Refusal("--light needs a SCENE");
    } else if (arguments.has("--output")) {
        append(report.warnings, writeOutputFile(arguments, writeCleanIes(file), [&] {
                   return saveCleanIes(file, arguments.text("--output"));
               }));
    }
    if (arguments.has("--output")) {
        report.json["output"] = arguments.text("--output");
    }
    return report;
}

} // namespace

Command profileCommand()
{
    return {"profile",
            "A luminaire's figures and what Unreal makes of its file; a clean copy; or a scene lit by it",
            {{"FILE", "FILE", "An .ies or .ldt file", Parameter::Use::Required},
             sceneParameter(Parameter::Use::Optional),
             {"--light", "LABEL", "A light in SCENE that takes the profile (every point, spot and rect)",
              Parameter::Use::Repeated},
             {"-o,--output", "FILE", "A clean .ies file; with SCENE, the scene"}},
            profile};
}

} // namespace luxbench::cli
