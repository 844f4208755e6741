#include "core/base/grouped_notes.h"

#include "core/base/text.h"

namespace luxbench {

void GroupedNotes::add(std::string_view subject, const Message& sentence)
{
    const auto [entry, isNew] = indexBySentence_.emplace(sentence.english(), groups_.size());
    if (isNew) {
        groups_.push_back({sentence, {}});
    }
    groups_[entry->second].subjects.push_back(excerpt(subject));
}

Messages GroupedNotes::sentences() const
{
    Messages result;
    result.reserve(groups_.size());
    for (const Group& group : groups_) {
        result.push_back(translatable("core", "%1 – %2").arg(shortList(group.subjects)).arg(group.sentence));
    }
    return result;
}

} // namespace luxbench
