#pragma once

#include "core/base/message.h"

#include <map>
#include <span>

namespace luxbench {

/// A level's geometry that was left out, counted by name under each reason.
class UnusedMeshes {
public:
    enum class Reason {
        UnknownForm,
        UnreadClass,
        OtherSort,
        HiddenInGame,
        CutBrush,
        Unplaced,
        ChangedForm,
        MissingPackage,
        LfsPointer,
        EngineContent,
        Unreadable,
        Spline,
        Skeletal,
        NotReadYet,
        SkyDome,
        StandIn
    };
    using Counts = std::map<std::string, std::size_t>;

    void add(Reason reason, const std::string& name) { addSeveral(reason, name, 1); }
    void addSeveral(Reason reason, const std::string& name, std::size_t count);
    void addAll(const UnusedMeshes& other);

    [[nodiscard]] const std::map<Reason, Counts>& byReason() const { return counts_; }
    /// Those that the game shows and we do not.
    [[nodiscard]] std::size_t lackingCount() const;
    /// One for each reason, with its total and the most frequent names.
    [[nodiscard]] Messages sentences() const;

    bool operator==(const UnusedMeshes&) const = default;

private:
    std::map<Reason, Counts> counts_;
};

struct UnusedReason {
    UnusedMeshes::Reason reason;
    std::string_view key; ///< In project files and JSON.
    Message cause;
    bool isOnPurpose = false; ///< The game does not show them either, or not as geometry that bears on light.
};

/// In the order of the reasons.
std::span<const UnusedReason> unusedReasons();
const UnusedReason& describe(UnusedMeshes::Reason reason);

std::size_t totalOf(const UnusedMeshes::Counts& counts);
/// The most frequent first.
std::vector<std::pair<std::string, std::size_t>> byFrequency(const UnusedMeshes::Counts& counts);

} // namespace luxbench
