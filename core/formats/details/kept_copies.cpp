#include "core/formats/details/kept_copies.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <charconv>

namespace luxbench {
namespace {

constexpr std::string_view blockName = "Copied";

/// Project files hold these as T3D lines, in which quotes, slashes and bars all mean something.
std::string percentEncoded(std::string_view text)
{
    std::string encoded;
    for (const char letter : text) {
        if (isNameCharacter(letter) || std::string_view("().,=-").find(letter) != std::string_view::npos) {
            encoded += letter;
        } else {
            encoded += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
        }
    }
    return encoded;
}

std::string percentDecoded(std::string_view encoded)
{
    std::string text;
    for (std::size_t at = 0; at < encoded.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = encoded.data() + at + 1;
        const bool isEscape = encoded[at] == '%' && at + 2 < encoded.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        text += isEscape ? static_cast<char>(byte) : encoded[at];
        at += isEscape ? 2 : 0;
    }
    return text;
}

} // namespace

std::vector<KeptCopy> keptCopiesOf(const Actor& actor)
{
    std::vector<KeptCopy> copies;
    if (!actor.unmodelled) {
        return copies;
    }
    for (const ObjectNode& block : actor.unmodelled->children) {
        if (block.is(blockName)) {
            KeptCopy& copy = copies.emplace_back(KeptCopy{block.name, {}});
            for (std::size_t at = 0; at + 1 < block.lines.size(); at += 2) {
                copy.pairs.push_back(
                    {percentDecoded(block.lines[at].value), percentDecoded(block.lines[at + 1].value)});
            }
        }
    }
    return copies;
}

void keepCopy(Actor& actor, const KeptCopy& copy)
{
    ObjectNode block{.block = std::string(blockName), .name = copy.name};
    for (const ObjectLine& pair : copy.pairs) {
        block.lines.push_back({"Key", percentEncoded(pair.key)});
        block.lines.push_back({"Value", percentEncoded(pair.value)});
    }
    ObjectNode node = actor.unmodelled ? *actor.unmodelled : ObjectNode{.block = "Actor"};
    std::erase_if(node.children, [&copy](const ObjectNode& child) {
        return child.is(blockName) && child.name == copy.name;
    });
    node.children.push_back(std::move(block));
    actor.unmodelled = Shared(std::move(node));
}

} // namespace luxbench
