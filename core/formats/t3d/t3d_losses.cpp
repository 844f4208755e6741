#include "core/formats/t3d/t3d_losses.h"

#include "core/formats/t3d/t3d_syntax.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace luxbench {
namespace {

struct TextInventory {
    std::map<std::string, int> actorsByClass;
    std::set<std::string> keys;
    bool hasStrayLines = false;
    bool namesLevel = false;

    explicit TextInventory(std::string_view text)
    {
        Messages passedOver;
        add(parseT3d(text, passedOver).value_or(ObjectNode()));
        hasStrayLines = !passedOver.empty();
    }

    void add(const ObjectNode& node)
    {
        if (node.is("Actor")) {
            ++actorsByClass[referencedName(node.className)];
        }
        namesLevel = namesLevel || (node.is("Map") && !node.name.empty());
        for (const ObjectLine& line : node.lines) {
            keys.insert(line.key);
        }
        for (const ObjectNode& child : node.children) {
            add(child);
        }
    }
};

} // namespace

Messages lostFromT3d(std::string_view oldText, std::string_view newText)
{
    const TextInventory old(oldText);
    TextInventory now(newText);
    std::vector<std::string> actors;
    for (const auto& [className, count] : old.actorsByClass) {
        if (const int lacking = count - now.actorsByClass[className]; lacking > 0) {
            actors.push_back(std::to_string(lacking) + " × " + className);
        }
    }
    std::vector<std::string> keys;
    std::ranges::set_difference(old.keys, now.keys, std::back_inserter(keys));
    Messages losses;
    if (!actors.empty()) {
        losses.push_back(translatable("core", "The new file lacks these actors: %1.").arg(shortList(actors)));
    }
    if (!keys.empty()) {
        losses.push_back(translatable("core", "The new file lacks these lines: %1.").arg(shortList(keys)));
    }
    if (old.namesLevel && !now.namesLevel) {
        losses.push_back(translatable("core", "The new file lacks the level's name."));
    }
    if (old.hasStrayLines) {
        losses.push_back(translatable("core", "The new file lacks the lines that were passed over."));
    }
    return losses;
}

} // namespace luxbench
