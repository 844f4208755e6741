#include "core/review/finding.h"

#include <algorithm>

namespace luxbench {

std::string_view keyOf(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

Message nameOf(Severity severity)
{
    return severity == Severity::Error     ? translatable("core", "Error")
           : severity == Severity::Warning ? translatable("core", "Warning")
                                           : translatable("core", "Note");
}

Message FindingGroup::subjects() const
{
    std::vector<std::string> names(findings.size());
    std::ranges::transform(findings, names.begin(), &Finding::subject);
    return shortList(names);
}

Message FindingGroup::sentence() const
{
    const Finding& worst = findings.front();
    if (findings.size() == 1) {
        return worst.sentence;
    }
    return translatable("core", "%1, and %2 more like it: %3")
        .arg(worst.subject)
        .arg(findings.size() - 1)
        .arg(worst.sentence);
}

ActorIds actorsOf(std::span<const Finding> findings)
{
    ActorIds ids;
    for (const Finding& finding : findings) {
        ids.insert(ids.end(), finding.actors.begin(), finding.actors.end());
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

} // namespace luxbench
