#include "core/engine/exposure.h"

#include "app/cli/inputs.h"
#include "core/base/text.h"
#include "core/formats/unreal/value_text.h"
#include "core/scene/exposure_stack.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench::cli {
namespace {

ExposureOverrides overridesFrom(const Arguments& arguments)
{
    ExposureOverrides overrides;
    for (const std::string& assignment : arguments.all("--set")) {
        const std::size_t equals = assignment.find('=');
        const std::string_view name = trimmed(std::string_view(assignment).substr(0, equals));
        const auto* field = std::ranges::find_if(exposureFields, [name](ExposureField candidate) {
            return equalsIgnoringCase(propertyFor(candidate).engineName, name);
        });
        if (field == exposureFields.end() || equals == std::string::npos) {
            std::vector<std::string_view> names(exposureFields.size());
            std::ranges::transform(exposureFields, names.begin(),
                                   [](ExposureField known) { return propertyFor(known).engineName; });
            throw Refusal(fmt::format("--set {}: expected Field=Value, with one of {}", excerpt(assignment),
                                      fmt::join(names, ", ")));
        }
        const Property& property = propertyFor(*field);
        const double value = exposureNumber(orRefuse(
            parseEngineValue(property, assignment.substr(equals + 1)), "--set " + std::string(name)));
        if (value <= 0.0 && (*field == ExposureField::Aperture || *field == ExposureField::ShutterSpeed)) {
            throw Refusal(fmt::format("--set {} must be above 0", name));
        }
        overrides[*field] = value;
    }
    return overrides;
}

std::string nameOf(const ExposureSource& source, const Scene& scene)
{
    switch (source.layer) {
    case ExposureSource::Layer::Engine:
        return "engine";
    case ExposureSource::Layer::Project:
        return "project";
    case ExposureSource::Layer::Volume:
        return scene.find(source.volume)->label;
    default:
        return "--set";
    }
}

void addFields(Report& report, const EffectiveExposure& exposure, const Scene& scene)
{
    std::vector<std::vector<std::string>> rows{{"Field", "Value", "Set by"}};
    for (const ExposureField field : exposureFields) {
        const Property& property = propertyFor(field);
        const std::string name(property.engineName);
        const ExposureSource& source = exposure.sources[field];
        const Message ignored = whyIgnored(field, exposure.settings);
        report.json["sources"][name] = nameOf(source, scene);
        if (property.category == Category::Exposure || source.layer != ExposureSource::Layer::Engine) {
            const double number = exposure.settings[field];
            rows.push_back({name,
                            property.type == ValueType::Number
                                ? formatPlain(number)
                                : formatEngineValue(property, exposureValue(property, number)),
                            nameOf(source, scene), ignored.english()});
        }
        if (source.layer == ExposureSource::Layer::Camera && !ignored.isEmpty()) {
            report.warnings.push_back(Message::verbatim(name + " has no effect. " + ignored.english() + "."));
        }
    }
    report.text += "\n" + formatTable(rows);
}

Report exposure(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const EffectiveExposure effective =
        exposureAt(scene, vectorFrom(arguments, "--at", Vec3::Zero()), overridesFrom(arguments));
    const ExposureSettings& settings = effective.settings;
    const WhitePointRange range = whitePointRange(settings, scene.project);
    const Nits average(arguments.has("--luminance") ? arguments.number("--luminance") : 0.0);
    if (average < Nits()) {
        throw Refusal("--luminance cannot be negative");
    }
    const bool isSettled = range.isFixed() || arguments.has("--luminance");
    const Nits whitePoint = adaptedWhitePoint(range, average);
    const double scale = exposureScale(whitePoint, settings.bias());
    const Ev100 ev100 = ev100FromWhitePoint(whitePoint, scene.project);
    const std::string method = lowerCase(
        propertyFor(ExposureField::Method).choices.at(static_cast<std::size_t>(settings.method())).label);
    if (range.least <= Nits()) {
        report.warnings.push_back(Message::verbatim(
            "The white point is not above 0. With the extended range off, the limits are cd/m², not EV100."));
    }

    report.json = {{"method", method},
                   {"bias", settings.bias().value()},
                   {"white_point_min", range.least.value()},
                   {"white_point_max", range.most.value()},
                   {"scale", isSettled ? Json(scale) : Json()},
                   {"ev100", isSettled ? Json(ev100.value()) : Json()}};
    const std::string whitePoints =
        formatPlain(range.least.value()) + (range.isFixed() ? "" : " to " + formatPlain(range.most.value()));
    report.text =
        formatTable({{"Method", method},
                     {"Compensation", formatSigned(settings.bias().value())},
                     {"White point", whitePoints + " cd/m², before compensation"},
                     {"Engine EV100", isSettled ? formatPlain(ev100.value(), 4) : "needs --luminance"},
                     {"Scale", isSettled ? formatPlain(scale) : "needs --luminance"}});
    addFields(report, effective, scene);
    return report;
}

} // namespace

Command exposureCommand()
{
    return {"exposure",
            "The exposure at a position, and what set each field",
            {sceneParameter(Parameter::Use::Optional),
             {"--at", "X,Y,Z", "The camera's position (the origin)"},
             {"--luminance", "NITS", "The average luminance that auto exposure meters"},
             {"--set", "Field=Value", "An override by its engine name, applied last, as a camera's is",
              Parameter::Use::Repeated}},
            exposure};
}

} // namespace luxbench::cli
