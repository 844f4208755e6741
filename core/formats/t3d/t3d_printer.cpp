#include "core/base/text.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {
namespace {

class Printer {
public:
    explicit Printer(int depth) : depth_(depth) {}

    void printActor(const ObjectNode& actor);
    std::string take() && { return std::move(text_); }

private:
    void put(const std::string& line)
    {
        text_.append(3 * static_cast<std::size_t>(depth_), ' ').append(line) += '\n';
    }
    void put(const ObjectLine& line, const ObjectNode& node);
    void begin(const ObjectNode& node, bool withClass);
    void end(const ObjectNode& node);
    void declareChildren(const ObjectNode& node);
    void fillIn(const ObjectNode& node);

    std::string text_;
    int depth_;
};

void Printer::put(const ObjectLine& line, const ObjectNode& node)
{
    // The editor lines a polygon's numbers up in column 9.
    const std::size_t gap = node.is("Polygon") && line.key.size() < 9 ? 9 - line.key.size() : 1;
    put(line.key + (line.isAssignment ? "=" : std::string(line.value.empty() ? 0 : gap, ' ')) + line.value);
}

void Printer::begin(const ObjectNode& node, bool withClass)
{
    std::string header = "Begin " + node.block;
    if (withClass && !node.className.empty()) {
        header += " Class=" + node.className;
    }
    if (!node.name.empty()) {
        const bool isBare = !node.is("Object") && std::ranges::all_of(node.name, isNameCharacter);
        header += " Name=" + (isBare ? node.name : quotedForEngine(node.name));
    }
    if (withClass && !node.archetype.empty()) {
        header += " Archetype=" + node.archetype;
    }
    if (withClass || node.className.empty()) {
        for (const ObjectLine& attribute : node.attributes) {
            header += " " + attribute.key + "=" + attribute.value;
        }
    }
    put(header);
    ++depth_;
}

void Printer::end(const ObjectNode& node)
{
    --depth_;
    put("End " + node.block);
}

/// The first pass creates every object, so that the second can refer to any of them.
void Printer::declareChildren(const ObjectNode& node)
{
    for (const ObjectNode& child : node.children) {
        if (child.is("Brush") || !child.className.empty()) {
            begin(child, true);
            declareChildren(child);
            end(child);
        } else if (std::ranges::any_of(child.children,
                                       [](const ObjectNode& inner) { return !inner.className.empty(); })) {
            begin(child, false);
            declareChildren(child);
            end(child);
        }
    }
}

void Printer::fillIn(const ObjectNode& node)
{
    begin(node, false);
    for (const ObjectNode& child : node.children) {
        fillIn(child);
    }
    for (const ObjectLine& line : node.lines) {
        put(line, node);
    }
    end(node);
}

void Printer::printActor(const ObjectNode& actor)
{
    begin(actor, true);
    declareChildren(actor);
    const auto fillInChildren = [&](bool brushes) {
        for (const ObjectNode& child : actor.children) {
            if (child.is("Brush") == brushes) {
                fillIn(child);
            }
        }
    };
    fillInChildren(false);
    for (const ObjectLine& line : actor.lines) {
        if (line.key == "Brush") {
            fillInChildren(true);
        }
        put(line, actor);
    }
    end(actor);
}

} // namespace

std::string printT3dActor(const ObjectNode& actor, int depth)
{
    Printer printer(depth);
    printer.printActor(actor);
    return std::move(printer).take();
}

} // namespace luxbench
