#include "core/base/counting.h"
#include "core/base/text.h"
#include "core/formats/scene_limits.h"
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
    std::size_t actorCount_ = 0;
};

Result<void> TreeBuilder::add(const T3dLine& line)
{
    const auto [word, rest] = firstWordAndRest(line.text);
    const bool namesBlock = !rest.empty() && !rest.starts_with('=');
    if (namesBlock && equalsIgnoringCase(word, "Begin")) {
        if (open_.size() > mostT3dNesting) {
            return tl::unexpected(nestedTooDeeply(line.number));
        }
        open_.push_back({nodeFromHeader(rest), line.number});
        if (ObjectNode& node = open_.back().node; node.is("Actor")) {
            node.className = node.className.empty() ? "Actor" : node.className;
            if (++actorCount_ > mostActorsRead) {
                return tl::unexpected(tooManyActors());
            }
        }
        return {};
    }
    if (namesBlock && equalsIgnoringCase(word, "End")) {
        return close(firstWordAndRest(rest).first, line.number);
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

Result<ObjectNode> parseT3d(std::string_view text, Messages& notes)
{
    if (!hasT3dBlock(text)) {
        return notT3d(text);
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
