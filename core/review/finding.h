#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace luxbench {

enum class Severity { Note, Warning, Error };

/// "note", "warning" or "error", as scripts know them.
std::string_view keyOf(Severity severity);
Message nameOf(Severity severity);

/// An edit that would settle a finding. It names actors by id, and skips any that are gone.
struct Fix {
    Message summary;
    std::function<void(Scene&)> apply; ///< Empty where there is none.
};

/// One rule's complaint about one subject.
struct Finding {
    std::string subject; ///< A label, "level" or "project". Waivers match it.
    ActorIds actors;     ///< What a click selects.
    Message sentence;
    Fix fix;
    double rank = 0.0;        ///< Among like findings, the highest is the worst and speaks for the rest.
    bool isOnlyTaste = false; ///< A note, whatever its rule's severity.
};

using Findings = std::vector<Finding>;

/// The subject of what the project's settings cause.
inline constexpr std::string_view projectSubject = "project";

/// Like findings: of one rule and severity, and waived for one reason or not at all.
struct FindingGroup {
    std::string_view code;
    Severity severity = Severity::Note;
    Message title;
    Findings findings; ///< Never empty. The worst first.
    std::optional<std::string> waivedBecause;

    /// "A, B and 4 more".
    [[nodiscard]] Message subjects() const;
    /// The worst one's sentence, and how many are like it.
    [[nodiscard]] Message sentence() const;
};

/// Every actor of these findings, once, in rising order.
ActorIds actorsOf(std::span<const Finding> findings);

} // namespace luxbench
