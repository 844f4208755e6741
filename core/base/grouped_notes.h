#pragma once

#include "core/base/message.h"

#include <unordered_map>

namespace luxbench {

/// Collects subjects under each distinct sentence, so that 200 like lights make one note.
class GroupedNotes {
public:
    void add(std::string_view subject, const Message& sentence);

    /// "A, B – sentence", in the order in which the sentences first came.
    [[nodiscard]] Messages sentences() const;

private:
    struct Group {
        Message sentence;
        std::vector<std::string> subjects;
    };
    std::vector<Group> groups_;
    std::unordered_map<std::string, std::size_t> indexBySentence_;
};

} // namespace luxbench
