#include "core/base/counting.h"
#include "core/base/text.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/details/kept_copies.h"
#include "core/formats/details/tagged_values.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/export_rules.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ranges>

namespace luxbench {
namespace {

using SortedJson = nlohmann::json;
using Pairs = std::vector<ObjectLine>;

constexpr std::string_view taggedKey = "\"Tagged\"";

int lineAt(std::string_view text, std::size_t offset)
{
    return lastLineOf(std::string(text.substr(0, offset)) + "x");
}

Result<Pairs> parsePairs(std::string_view text)
{
    SortedJson json;
    try {
        // The pairs lie three deep. Dropping what is deeper keeps a damaged text from overflowing the stack.
        json = SortedJson::parse(
            text, [](int depth, SortedJson::parse_event_t, const SortedJson&) { return depth < 8; });
    } catch (const SortedJson::parse_error& error) {
        return failure(translatable("core", "this category copy is not valid JSON; it may be cut off"),
                       lineAt(text, std::max<std::size_t>(error.byte, 1) - 1));
    } catch (const SortedJson::out_of_range&) {
        return failure(translatable("core", "this category copy has a number that is too large"));
    }
    const SortedJson& list = json["Tagged"];
    Pairs pairs;
    std::size_t offset = text.find(taggedKey);
    int line = lineAt(text, offset);
    for (const SortedJson& pair : list.is_array() ? list : SortedJson::array({list})) {
        if (!pair.is_array() || pair.size() != 2 || !pair[0].is_string() || !pair[1].is_string()) {
            return failure(
                translatable("core", "entry %1 of \"Tagged\" is not a name and a value, both in quotes")
                    .arg(pairs.size() + 1),
                line);
        }
        if (const std::size_t found = text.find(pair[0].dump(), offset); found != std::string_view::npos) {
            line += lineAt(text.substr(offset), found - offset) - 1;
            offset = found;
        }
        pairs.push_back({pair[0].get<std::string>(), pair[1].get<std::string>(), true, line});
    }
    return pairs;
}

/// The kinds that understand the most of these keys, the plainest first.
std::vector<ActorKind> kindsFitting(const Pairs& pairs)
{
    std::vector<ActorKind> kinds;
    std::size_t most = 1;
    for (const ActorClass& actorClass : actorClasses()) {
        std::vector<const Property*> known = propertiesIn(pairs, actorClass.kind);
        // Everything has a mobility in the editor, though here only lights do.
        std::erase(known, &propertyFor(PropertyId::Mobility));
        if (known.size() > most) {
            most = known.size();
            kinds.clear();
        }
        if (known.size() == most) {
            kinds.push_back(actorClass.kind);
        }
    }
    return kinds;
}

/// The text does not name its category, so it goes by the first property that we know.
std::string categoryOf(const Pairs& pairs, ActorKind kind)
{
    const Property& first = *propertiesIn(pairs, kind).front();
    switch (first.category) {
    case Category::Transform:
        return "Transform";
    case Category::Light:
        return "Light";
    case Category::Exposure:
        return "Exposure";
    default:
        return std::string(first.label);
    }
}

/// A category without the brightness must not pass for a light of 5000 Unitless.
Actor blankActor(ActorKind kind, const EngineVersion& engine, const Vec3& location)
{
    Actor actor = classDefaultActor(kind, engine);
    actor.transform.location = location;
    for (const PropertyId id : {PropertyId::Intensity, PropertyId::IntensityUnits}) {
        const Property& property = propertyFor(id);
        actor.unknown[property.index] = property.belongsTo(kind);
    }
    if (Volume* volume = actor.volume()) {
        volume->isUnbound = true;
        volume->brush = Shared(cubeBrush());
    }
    return actor;
}

bool hangsOnSomething(const Actor& actor)
{
    return actor.parent != 0 || (actor.origin && !actor.origin->componentName.empty());
}

Message relativeTransformNote()
{
    return translatable(
        "core",
        "The editor's Transform is relative to what this is attached to, and Luxbench's is in the world.");
}

/// As the editor lays it out.
std::string taggedText(const Pairs& pairs)
{
    SortedJson list = SortedJson::array();
    for (const ObjectLine& pair : pairs) {
        list.push_back(SortedJson::array({pair.key, pair.value}));
    }
    return SortedJson{{"Tagged", std::move(list)}}.dump(1, '\t', false, SortedJson::error_handler_t::replace);
}

} // namespace

bool isTaggedJson(std::string_view text)
{
    text = trimmed(text);
    return text.starts_with('{') && trimmed(text.substr(1)).starts_with(taggedKey);
}

Result<TaggedPaste> pasteTagged(std::string_view text, Scene& scene, const ActorIds& targets,
                                const Vec3& location)
{
    const Result<Pairs> pairs = isTaggedJson(text)
                                    ? parsePairs(text)
                                    : failure(translatable("core", "this is not a category copy"), 1);
    if (!pairs) {
        return failure(pairs);
    }
    const std::vector<ActorKind> kinds = kindsFitting(*pairs);
    if (kinds.empty()) {
        return failure(translatable("core", "this category holds nothing that bears on light or exposure"));
    }
    TaggedPaste paste{.category = categoryOf(*pairs, kinds.front())};
    std::vector<Actor> actors;
    for (const ActorId id : targets) {
        if (const Actor* actor = scene.find(id);
            actor != nullptr && std::ranges::count(kinds, actor->kind()) > 0) {
            actors.push_back(*actor);
        }
    }
    paste.isNewActor = actors.empty();
    if (paste.isNewActor && kinds.size() == actorClasses().size()) {
        return failure(translatable(
            "core",
            "a Transform does not say what it belongs to: in the window, select that actor and paste it"));
    }
    if (paste.isNewActor) {
        actors.push_back(blankActor(kinds.front(), scene.engine(), location));
    }
    GroupedNotes notes;
    for (Actor& actor : actors) {
        paste.notes.clear();
        if (const Result<void> taken = takeValues(*pairs, actor, scene.project, paste.notes); !taken) {
            return failure(taken);
        }
        keepCopy(actor, {paste.category, *pairs});
        if (paste.category == "Transform" && hangsOnSomething(actor)) {
            notes.add(actor.label, relativeTransformNote());
        }
    }
    append(paste.notes, notes.sentences());
    for (Actor& actor : actors) {
        paste.actors.push_back(paste.isNewActor ? scene.add(actor) : actor.id);
        if (!paste.isNewActor) {
            *scene.find(actor.id) = actor;
        }
    }
    return paste;
}

std::vector<std::string> taggedCategoriesOf(const Actor& actor)
{
    std::vector<std::string> names;
    for (const KeptCopy& copy : keptCopiesOf(actor)) {
        if (copy.name != componentCopyName) {
            names.push_back(copy.name);
        }
    }
    return names;
}

Result<T3dExport> writeTagged(const Scene& scene, const ActorIds& ids, std::string_view category)
{
    std::vector<std::pair<const Actor*, KeptCopy>> found;
    for (const ActorId id : ids) {
        const Actor* actor = scene.find(id);
        const std::vector<KeptCopy> copies =
            actor != nullptr ? keptCopiesOf(*actor) : std::vector<KeptCopy>();
        const auto newestFirst = std::views::reverse(copies);
        const auto latest = std::ranges::find_if(newestFirst, [category](const KeptCopy& copy) {
            return copy.name != componentCopyName &&
                   (category.empty() || equalsIgnoringCase(copy.name, category));
        });
        if (latest != newestFirst.end()) {
            found.emplace_back(actor, *latest);
        }
    }
    if (found.empty()) {
        return failure(translatable(
            "core",
            "The editor takes back only a category with all of its own keys. Right-click the category's heading there, choose Copy, and paste it here first."));
    }
    if (found.size() > 1) {
        return failure(
            translatable("core", "A category belongs to one actor, and %1 have one: select one of them.")
                .arg(found.size()));
    }
    Actor actor = *found.front().first;
    const KeptCopy& copy = found.front().second;
    const std::vector<const Property*> held = propertiesIn(copy.pairs, actor.kind());
    GroupedNotes notes;
    if (std::ranges::count(held, PropertyId::Intensity, &Property::id) > 0) {
        makeUnitSafe(actor, scene.engine(), notes);
        if (actor.isLocalLight() &&
            std::ranges::count(held, PropertyId::IntensityUnits, &Property::id) == 0) {
            notes.add(
                actor.label,
                translatable(
                    "core", "The category has no Intensity Units: set them in the editor before you paste."));
        }
    }
    if (std::ranges::any_of(held,
                            [](const Property* property) { return property->exposureField.has_value(); })) {
        notes.add(
            actor.label,
            translatable("core",
                         "A pasted value counts only once its override box is ticked: check the boxes."));
    }
    if (copy.name == "Transform" && hangsOnSomething(actor)) {
        notes.add(actor.label, relativeTransformNote());
    }
    Pairs pairs = withValuesOf(actor, copy.pairs);
    sortIntoSafeOrder(pairs, actor.kind());
    return T3dExport{taggedText(pairs), notes.sentences(), {actor.id}};
}

} // namespace luxbench
