#include "core/scene/unused_meshes.h"

#include "core/base/text.h"

#include <algorithm>

namespace luxbench {

std::span<const UnusedReason> unusedReasons()
{
    using enum UnusedMeshes::Reason;
    static const std::vector<UnusedReason> rows{
        {UnknownForm, "no_project", translatable("core", "Not read without their Unreal project")},
        {UnreadClass, "unread_class",
         translatable("core", "Set in a Blueprint or C++ class that was not read")},
        {OtherSort, "other_kind", translatable("core", "Of a kind that Luxbench does not read")},
        {HiddenInGame, "hidden", translatable("core", "Hidden in the game"), true},
        {CutBrush, "cut_brush", translatable("core", "Brushes that a subtractive brush cuts")},
        {Unplaced, "unplaced", translatable("core", "Attached to an actor that was not read")},
        {ChangedForm, "changed", translatable("core", "Not the template's mesh of that name")},
        {MissingPackage, "missing", translatable("core", "Their files are missing from the project")},
        {LfsPointer, "lfs_pointer", translatable("core", "Their files are only Git LFS pointers")},
        {EngineContent, "engine_content",
         translatable("core", "In the engine or one of its plug-ins, which was not found")},
        {Unreadable, "unreadable", translatable("core", "Their data could not be read")},
        {Spline, "spline", translatable("core", "Spline meshes, which Luxbench does not bend")},
        {Skeletal, "skeletal", translatable("core", "Skeletal meshes, which Luxbench does not pose")},
        {NotReadYet, "not_read_yet", translatable("core", "Not read yet")},
        {SkyDome, "sky_dome", translatable("core", "Sky domes"), true},
        {StandIn, "stand_in", translatable("core", "Distant stand-ins (HLOD)"), true}};
    return rows;
}

const UnusedReason& describe(UnusedMeshes::Reason reason)
{
    return unusedReasons()[static_cast<std::size_t>(reason)];
}

std::size_t totalOf(const UnusedMeshes::Counts& counts)
{
    std::size_t total = 0;
    for (const auto& [name, count] : counts) {
        total += count;
    }
    return total;
}

std::vector<std::pair<std::string, std::size_t>> byFrequency(const UnusedMeshes::Counts& counts)
{
    std::vector<std::pair<std::string, std::size_t>> entries(counts.begin(), counts.end());
    std::ranges::stable_sort(entries, std::greater(), &std::pair<std::string, std::size_t>::second);
    return entries;
}

void UnusedMeshes::addSeveral(Reason reason, const std::string& name, std::size_t count)
{
    if (count > 0) {
        counts_[reason][name] += count;
    }
}

void UnusedMeshes::addAll(const UnusedMeshes& other)
{
    for (const auto& [reason, counts] : other.counts_) {
        for (const auto& [name, count] : counts) {
            addSeveral(reason, name, count);
        }
    }
}

std::size_t UnusedMeshes::lackingCount() const
{
    std::size_t total = 0;
    for (const auto& [reason, counts] : counts_) {
        total += describe(reason).isOnPurpose ? 0 : totalOf(counts);
    }
    return total;
}

Messages UnusedMeshes::sentences() const
{
    Messages sentences;
    for (const auto& [reason, counts] : counts_) {
        std::vector<std::string> entries;
        for (const auto& [name, count] : byFrequency(counts)) {
            entries.push_back(std::to_string(count) + " × " + excerpt(name));
        }
        sentences.push_back(translatable("core", "Meshes left out: %1. %2: %3.")
                                .arg(totalOf(counts))
                                .arg(describe(reason).cause)
                                .arg(shortList(entries)));
    }
    return sentences;
}

} // namespace luxbench
