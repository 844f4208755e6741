#include "core/formats/points/targets_file.h"

#include "core/base/table_cells.h"
#include "core/base/text.h"
#include "core/formats/points/points_file.h"
#include "core/scene/properties/value_limits.h"

#include <array>

namespace luxbench {
namespace {

Result<Target> targetFrom(const ProbeRow& row, const SheetNumbers& numbers)
{
    using enum TargetRelation;
    constexpr std::array<std::pair<std::string_view, TargetRelation>, 7> signs{{{">=", AtLeast},
                                                                                {"≥", AtLeast},
                                                                                {">", AtLeast},
                                                                                {"<=", AtMost},
                                                                                {"≤", AtMost},
                                                                                {"<", AtMost},
                                                                                {"=", EqualTo}}};
    Target target{.name = translatable("core", "line %1").arg(row.line), .probes = {row.probe}};
    std::string_view text = trimmed(row.value);
    for (const auto& [sign, relation] : signs) {
        if (text.starts_with(sign)) {
            target.relation = relation;
            text = trimmed(text.substr(sign.size()));
            break;
        }
    }
    const Result<double> lux = quantityIn(text, row.valueUnit, "lx", numbers);
    if (!lux) {
        return failure(lux.error().cause, row.line);
    }
    if (*lux < 0.0) {
        return failure(translatable("core", "a target cannot be below 0 lx"), row.line);
    }
    if (const Result<void> within = checkMagnitude(*lux, maxMagnitudeOf(propertyFor("target_lux")));
        !within) {
        return failure(within.error().cause, row.line);
    }
    target.lux = Lux(*lux);
    return target;
}

} // namespace

Result<std::vector<Target>> readTargets(std::string_view text)
{
    Messages ignored;
    return readTargetsWithNotes(text, ignored);
}

Result<std::vector<Target>> readTargetsWithNotes(std::string_view text, Messages& notes)
{
    const Result<ProbeTable> table = readProbeTable(text, "lux");
    if (!table) {
        return failure(table);
    }
    std::vector<Target> targets;
    for (const ProbeRow& row : table->rows) {
        Result<Target> target = targetFrom(row, table->numbers);
        if (!target) {
            return failure(target);
        }
        targets.push_back(std::move(*target));
    }
    append(notes, table->notes);
    return targets;
}

} // namespace luxbench
