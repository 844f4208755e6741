#include "core/base/counting.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/t3d/t3d_lines.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <unordered_map>

namespace luxbench {
namespace {

std::pair<std::string_view, std::string_view> firstWordAndRest(std::string_view text)
{
    const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

/// The Key=Value pairs of a Begin line. A value ends at a space that is outside both kinds of quotes.
std::vector<ObjectLine> headerAttributes(std::string_view text)
{
    std::vector<ObjectLine> attributes;
    for (std::size_t equals = text.find('='); equals != std::string_view::npos; equals = text.find('=')) {
        const std::vector<std::string_view> before = words(text.substr(0, equals));
        text = trimmed(text.substr(equals + 1));
        std::size_t end = text.size();
        bool isInPath = false;
        scanOutsideQuotes(text, [&](std::size_t at) {
            isInPath = isInPath != (text[at] == '\'');
            end = !isInPath && (text[at] == ' ' || text[at] == '\t') ? at : end;
            return end == text.size();
        });
        if (!before.empty()) {
            attributes.push_back({std::string(before.back()), std::string(text.substr(0, end))});
        }
        text.remove_prefix(end);
    }
    return attributes;
}

ObjectNode nodeFromHeader(std::string_view header)
{
    const auto [block, rest] = firstWordAndRest(header);
    ObjectNode node{.block = std::string(block)};
    for (const char* usual : {"Actor", "Object"}) {
        node.block = node.is(usual) ? usual : node.block;
    }
    for (ObjectLine& attribute : headerAttributes(rest)) {
        const std::string key = lowerCase(attribute.key);
        if (key == "class") {
            node.className = std::move(attribute.value);
        } else if (key == "name") {
            node.name = unquoted(attribute.value);
        } else if (key == "archetype") {
            node.archetype = std::move(attribute.value);
        } else if (key != "exportpath") {
            node.attributes.push_back(std::move(attribute));
        }
    }
    return node;
}

ObjectLine propertyFrom(const T3dLine& line)
{
    const std::string_view text = line.text;
    const std::size_t equals = text.find('=');
    const std::string_view key = trimmed(text.substr(0, equals));
    if (equals != std::string_view::npos && key.find('"') == std::string_view::npos &&
        !startsWithIgnoringCase(key, "CustomProperties")) {
        return {std::string(key), std::string(trimmed(text.substr(equals + 1))), true, line.number};
    }
    const auto [word, rest] = firstWordAndRest(text);
    return {std::string(word), std::string(rest), false, line.number};
}

/// Joins the blocks that declare and fill in each of a node's objects.
void mergeObjects(ObjectNode& node)
{
    std::vector<ObjectNode> merged;
    std::unordered_map<std::string, std::size_t> indexByName;
    for (ObjectNode& child : node.children) {
        if (!child.is("Object") || indexByName.emplace(lowerCase(child.name), merged.size()).second) {
            merged.push_back(std::move(child));
            continue;
        }
        ObjectNode& first = merged[indexByName[lowerCase(child.name)]];
        if (first.className.empty()) {
            first.className = std::move(child.className);
            first.archetype = std::move(child.archetype);
        } else if (node.block.empty() && !child.className.empty()) {
            merged.push_back(std::move(child)); // Two component copies, one after the other.
            continue;
        }
        std::ranges::move(child.lines, std::back_inserter(first.lines));
        std::ranges::move(child.children, std::back_inserter(first.children));
    }
    node.children = std::move(merged);
    for (ObjectNode& child : node.children) {
        mergeObjects(child);
    }
}

/// What follows `keyword` on a line that begins or ends a block. Empty on any other line.
std::string_view blockAfter(std::string_view keyword, const T3dLine& line)
{
    if (!startsWithIgnoringCase(line.text, keyword)) {
        return {};
    }
    const auto [word, rest] = firstWordAndRest(line.text);
    return word.size() == keyword.size() && !rest.starts_with('=') ? rest : std::string_view();
}

class BlockLimits {
public:
    Result<void> count(const T3dLine& line)
    {
        if (const std::string_view header = blockAfter("Begin", line); !header.empty()) {
            if (++depth_ > mostT3dNesting) {
                return tl::unexpected(nestedTooDeeply(line.number));
            }
            if (equalsIgnoringCase(firstWordAndRest(header).first, "Actor") &&
                ++actorCount_ > mostActorsRead) {
                return tl::unexpected(tooManyActors());
            }
        } else if (depth_ > 0 && !blockAfter("End", line).empty()) {
            --depth_;
        }
        return {};
    }

private:
    std::size_t depth_ = 0;
    std::size_t actorCount_ = 0;
};

class TreeBuilder {
public:
    Result<void> add(const T3dLine& line);
    Result<ObjectNode> finish(int lastLine, Messages& notes) &&;
    [[nodiscard]] bool hasBegun() const { return open_.size() > 1 || !open_.front().node.children.empty(); }

private:
    struct OpenBlock {
        ObjectNode node;
        int lineNumber = 0;
    };

    Result<void> close(std::string_view block, int lineNumber);

    std::vector<OpenBlock> open_{1};
    std::vector<std::string> strayLineNumbers_;
    BlockLimits limits_;
};

Result<void> TreeBuilder::add(const T3dLine& line)
{
    if (Result<void> within = limits_.count(line); !within) {
        return within;
    }
    if (const std::string_view header = blockAfter("Begin", line); !header.empty()) {
        open_.push_back({nodeFromHeader(header), line.number});
        if (ObjectNode& node = open_.back().node; node.is("Actor") && node.className.empty()) {
            node.className = "Actor";
        }
        return {};
    }
    if (const std::string_view block = blockAfter("End", line); !block.empty()) {
        return close(firstWordAndRest(block).first, line.number);
    }
    ObjectLine property = propertyFrom(line);
    ObjectNode& node = open_.back().node;
    // The editor also writes bare commands on arrays, such as Items.RemoveIndex(1).
    const bool isFreeForm = node.is("Polygon") || equalsIgnoringCase(property.key, "CustomProperties") ||
                            line.text.ends_with(')');
    if (open_.size() == 1 || (!property.isAssignment && !isFreeForm)) {
        strayLineNumbers_.push_back(std::to_string(line.number));
    }
    node.lines.push_back(std::move(property));
    return {};
}

Result<void> TreeBuilder::close(std::string_view block, int lineNumber)
{
    if (open_.size() == 1) {
        return failure(translatable("core", "\"End %1\" has no Begin; the start of the text may be cut off")
                           .arg(excerpt(block)),
                       lineNumber);
    }
    OpenBlock last = std::move(open_.back());
    open_.pop_back();
    if (!last.node.is(block)) {
        return failure(translatable("core", "found \"End %1\", but \"Begin %2\" on line %3 is still open")
                           .arg(excerpt(block))
                           .arg(excerpt(last.node.block))
                           .arg(last.lineNumber),
                       lineNumber);
    }
    open_.back().node.children.push_back(std::move(last.node));
    return {};
}

Result<ObjectNode> TreeBuilder::finish(int lastLine, Messages& notes) &&
{
    if (open_.size() > 1) {
        return failure(translatable("core", "the text is cut off: \"Begin %1\" on line %2 has no End")
                           .arg(excerpt(open_.back().node.block))
                           .arg(open_.back().lineNumber),
                       lastLine);
    }
    if (!strayLineNumbers_.empty()) {
        notes.push_back(translatable("core", "Lines that are not T3D have no effect: %1.")
                            .arg(shortList(strayLineNumbers_)));
    }
    mergeObjects(open_.front().node);
    return std::move(open_.front().node);
}

tl::unexpected<Error> notT3d(std::string_view text)
{
    const std::string_view start = trimmed(text);
    if (start.empty()) {
        return failure(translatable("core", "this is not T3D: it is empty"), 1);
    }
    const int line = lastLineOf(text.substr(0, text.find(start.front()) + 1));
    return failure(
        translatable("core", "this is not T3D: expected \"Begin Map\" or \"Begin Actor\", found \"%1\"")
            .arg(excerpt(start.substr(0, start.find_first_of("\r\n")))),
        line);
}

} // namespace

bool hasT3dBlock(std::string_view text)
{
    const auto isSameLetter = [](char a, char lower) { return (a | 0x20) == lower; };
    constexpr std::string_view begin = "begin";
    for (auto found = std::ranges::search(text, begin, isSameLetter); !found.empty();
         found = std::ranges::search(text, begin, isSameLetter)) {
        text = {found.end(), text.end()};
        const std::string_view block = trimmed(text.substr(0, 32));
        if (std::ranges::any_of(std::array{"Map", "Level", "Actor", "Object"},
                                [block](const char* name) { return startsWithIgnoringCase(block, name); })) {
            return true;
        }
    }
    return false;
}

Result<void> checkT3dLimits(std::string_view text)
{
    Result<void> within = checkValueCount(text);
    T3dLineReader reader(text);
    BlockLimits limits;
    while (within) {
        const Result<T3dLine> line = reader.next();
        if (!line || line->text.empty()) {
            break;
        }
        within = limits.count(*line);
    }
    return within;
}

Result<ObjectNode> parseT3d(std::string_view text, Messages& notes)
{
    if (!hasT3dBlock(text)) {
        return notT3d(text);
    }
    // A tree takes several times the memory of its text, so a large one is first read without being kept.
    constexpr std::size_t maxUncheckedBytes = 32'000'000;
    if (const Result<void> within = text.size() > maxUncheckedBytes ? checkT3dLimits(text) : Result<void>();
        !within) {
        return failure(within);
    }
    T3dLineReader reader(text);
    TreeBuilder builder;
    Result<T3dLine> line = reader.next();
    for (; line && !line->text.empty(); line = reader.next()) {
        if (const Result<void> added = builder.add(*line); !added) {
            return failure(added);
        }
    }
    if (!line) {
        return failure(line);
    }
    return builder.hasBegun() ? std::move(builder).finish(reader.lastLineNumber(), notes) : notT3d(text);
}

} // namespace luxbench
