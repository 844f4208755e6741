#include "core/link/checking.h"

#include "core/formats/python/python_text.h"
#include "core/link/following.h"
#include "core/scene/coverage.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

namespace luxbench {
namespace {

constexpr double cardAlbedo = 0.5;
/// Above 1, so that a way of reading that clamps shows.
constexpr double patchNits = 100.0;

/// The shots before those of the cards.
enum CalibrationShot : std::size_t { PatchShot, BiasedPatchShot, AlbedoShot, CalibrationShotCount };

using Pixels = std::vector<std::optional<Rgb>>;

std::string placeText(const Transform& place)
{
    std::string text = "{";
    for (const PropertyId id : {PropertyId::Location, PropertyId::Rotation, PropertyId::Scale}) {
        const Property& property = propertyFor(id);
        text += fmt::format("'{}': {}, ", property.key,
                            pythonValue(property, property.get({.transform = place})));
    }
    return text + "}";
}

std::string shotText(const Probe& probe, double albedo, double nits, double bias = 0.0,
                     const char* source = "SCS_SCENE_COLOR_HDR")
{
    // Just past the near plane, at 10 cm. The engine's plane is 1 m wide, and faces its own +Z.
    constexpr double cameraCm = 15.0;
    const Rotator looking = aimedAlong({}, -probe.normal);
    const Matrix3 axes = axesOf(looking);
    Matrix3 cardAxes;
    cardAxes << axes.col(2), axes.col(1), -axes.col(0);
    return fmt::format(
        "{{'card': {}, 'camera': {}, 'albedo': {:f}, 'luminance': {:f}, 'bias': {:f}, 'source': '{}'}}, ",
        placeText({probe.point, rotatorOf(cardAxes), Vec3::Constant(0.05)}),
        placeText({probe.point + cameraCm * probe.normal, looking}), albedo, nits, bias, source);
}

std::string shotsRequest(const std::vector<CheckCard>& cards)
{
    constexpr double biasStops = 3.0;
    const Probe& first = cards.front().probe;
    std::string shots = shotText(first, 0.0, patchNits) + shotText(first, 0.0, patchNits, biasStops) +
                        shotText(first, cardAlbedo, 0.0, 0.0, "SCS_BASE_COLOR");
    for (const CheckCard& card : cards) {
        shots += shotText(card.probe, cardAlbedo, 0.0);
    }
    return "{'shots': [" + shots + "]}";
}

bool isCalibrated(const Pixels& pixels)
{
    const auto reads = [](const std::optional<Rgb>& pixel, double known) {
        return pixel && ((*pixel / known - 1.0).abs() <= 0.02).all();
    };
    return reads(pixels[PatchShot], patchNits) && reads(pixels[BiasedPatchShot], patchNits) &&
           reads(pixels[AlbedoShot], cardAlbedo);
}

std::string calibrationText(const Pixels& pixels)
{
    const auto shown = [&pixels](std::size_t shot) {
        return pixels[shot] ? formatPlain(luminanceOf(*pixels[shot]), 4) : "nothing";
    };
    return fmt::format("{}: {} cd/m² reads {}, and {} with an exposure bias; base colour {} reads {}",
                       isCalibrated(pixels) ? "yes" : "no", patchNits, shown(PatchShot),
                       shown(BiasedPatchShot), cardAlbedo, shown(AlbedoShot));
}

std::optional<Lux> luxOfCard(const std::optional<Rgb>& pixel)
{
    // Half floats end at 65,504.
    constexpr double mostNits = 60'000.0;
    return pixel && (*pixel < mostNits).all()
               ? std::optional(Lux(std::numbers::pi * luminanceOf(*pixel) / cardAlbedo))
               : std::nullopt;
}

Result<void> captureCards(EditorSession& session, EditorCheck& check, const Patience& patience)
{
    constexpr std::size_t mostExrBytes = 1U << 20U;
    const std::size_t shotCount = CalibrationShotCount + check.cards.size();
    const Result<CaptureReply> reply =
        session.call("check", shotsRequest(check.cards), patience)
            .and_then([shotCount](const std::string& text) { return readCaptureReply(text, shotCount); });
    if (!reply) {
        return failure(reply);
    }
    Pixels fromFiles;
    for (std::size_t shot = 0; shot < shotCount; ++shot) {
        fromFiles.push_back(
            middleOfExr(session.takeFile(fmt::format("{}.exr", shot), mostExrBytes).value_or("")));
    }
    const Pixels& pixels = isCalibrated(fromFiles) ? fromFiles : reply->pixels;
    check.isCalibrated = isCalibrated(pixels);
    for (std::size_t card = 0; check.isCalibrated && card < check.cards.size(); ++card) {
        check.cards[card].theirs = luxOfCard(pixels[CalibrationShotCount + card]);
    }
    check.answers = {
        {"exr", "Is a capture in cd/m², as an EXR file?", calibrationText(fromFiles)},
        {"raw_pixel", "Is it, read as a raw pixel?", calibrationText(reply->pixels)},
        {"actors_left", "Does the check leave an actor behind?", reply->leftActors ? "yes" : "no"},
        {"level_changed", "Does it mark the level as changed?",
         reply->madeDirty  ? "yes"
         : reply->wasDirty ? "not known: the level had unsaved changes"
                           : "no"},
        {"undo", "Does it leave an Undo step?", "look for \"Check from Luxbench\" in Edit > Undo History"}};
    return {};
}

Result<EditorCheck> checkLevel(EditorSession& session, const Scene& level, const Scene& ours,
                               const Patience& patience)
{
    EditorCheck check{.engine = session.editor().release(), .cards = cardsFor(level, ours)};
    if (check.cards.empty()) {
        return failure(
            translatable("core", "the editor's level has no Movable or Stationary light to check"));
    }
    if (const Coverage coverage = coverageOfScene(level); !coverage.isWhole()) {
        check.notes.push_back(translatable("core", "Our figures use %1.").arg(coverage.summary()));
    }
    if (std::ranges::any_of(level.actors, [](const Actor& actor) {
            return actor.light() != nullptr && actor.light()->mobility == Mobility::Static;
        })) {
        check.notes.push_back(translatable(
            "core", "Static lights are not in our figures. Until they are baked, they are in the editor's."));
    }
    return captureCards(session, check, patience).map([&check] { return std::move(check); });
}

std::string answerOnSelection(EditorSession& session, const OpenRequest& request, const Patience& patience,
                              const LiveLevel& whole)
{
    const Result<Pulled> part = pullFromEditor(session, PullScope::Selection, request, patience);
    return part ? fmt::format("it has {} actors, with {} of {} selected", part->live.namesInText.size(),
                              part->live.reply.actors.size(), whole.reply.actors.size())
                : "not known: " + part.error().cause.english();
}

std::string answerOnSublevels(const LiveLevel& live)
{
    std::size_t total = 0;
    std::size_t exported = 0;
    for (const EditorName& actor : live.reply.actors) {
        // A name that the level itself has too would prove nothing.
        if (!live.reply.actors.contains({live.reply.level, actor.second})) {
            ++total;
            exported += live.namesInText.count(actor.second);
        }
    }
    return total == 0 ? "not known: no sublevel is loaded"
                      : fmt::format("{} of their {} actors", exported, total);
}

std::string answerOnBlueprints(const LiveLevel& live)
{
    std::size_t total = 0;
    std::size_t exported = 0;
    for (const Actor& actor : live.text.actors) {
        if (actor.light() != nullptr && !actor.ownerClass.empty()) {
            ++total;
            exported +=
                actor.origin->inheritsIntensity || propertyFor(PropertyId::Intensity).isUnknownOn(actor) ? 0
                                                                                                         : 1;
        }
    }
    return total == 0 ? "not known: no Blueprint has a light"
                      : fmt::format("{} of {} Blueprint lights have their Intensity in it", exported, total);
}

std::string answerOnSecondClient(EditorSession& session, const Patience& patience)
{
    const Patience brief{std::min(patience.seconds, 10.0), patience.stop};
    const auto second = RemoteEditor::connect(session.address(), session.editor().id, brief);
    return !second ? "no: the second is not let in" : watchEditor(session, brief) ? "no: both stay" : "yes";
}

} // namespace

bool EditorCheck::agrees() const
{
    return isCalibrated && std::ranges::all_of(cards, &CheckCard::agrees);
}

Message EditorCheck::verdict() const
{
    if (cards.empty()) {
        return translatable("core", "No card was measured.");
    }
    if (!isCalibrated) {
        return translatable(
            "core",
            "A card of known brightness read wrongly, so no figure of the editor's is shown. Its shaders may still be compiling: try again in a minute.");
    }
    return translatable("core", "Cards on which the editor and Luxbench agree within %1%: %2 of %3.")
        .arg(100.0 * checkTolerance)
        .arg(std::ranges::count_if(cards, &CheckCard::agrees))
        .arg(cards.size());
}

std::string EditorCheck::report() const
{
    constexpr std::string_view row = "{:>12}  {:>12}  {:>6}  {}\n";
    std::string text = fmt::format("Luxbench against Unreal {}: direct light on a matte card\n{}\n\n", engine,
                                   verdict().english());
    text += fmt::format(row, "Luxbench, lx", "Editor, lx", "Ratio", "Card");
    for (const CheckCard& card : cards) {
        const std::optional<double> ratio = card.ratio();
        text += fmt::format(row, formatPlain(card.ours.value(), 4),
                            card.theirs ? formatPlain(card.theirs->value(), 4) : "-",
                            ratio ? fmt::format("{:.2f}", *ratio) : "-",
                            shownText(card.label) + " (" + (card.light.empty() ? "meter" : card.light) + ")");
    }
    text += '\n';
    for (const Message& note : notes) {
        text += note.english() + '\n';
    }
    for (const EditorAnswer& answer : answers) {
        text += fmt::format("{}\n    {}\n", answer.question, answer.answer);
    }
    return text;
}

Result<EditorCheck> checkEditor(EditorSession& session, const Scene& ours, const OpenRequest& request,
                                const Patience& patience)
{
    return pullFromEditor(session, PullScope::Level, request, patience).and_then([&](const Pulled& pulled) {
        return checkLevel(session, pulled.scene, ours, patience);
    });
}

Result<EditorCheck> selfTest(EditorSession& session, const Scene& ours, const OpenRequest& request,
                             const Patience& patience)
{
    const Result<Pulled> pulled = pullFromEditor(session, PullScope::Level, request, patience);
    if (!pulled) {
        return failure(pulled);
    }
    // The other answers are worth having even where the capture fails.
    const Result<EditorCheck> captured = checkLevel(session, pulled->scene, ours, patience);
    EditorCheck check = captured ? *captured : EditorCheck{.engine = session.editor().release()};
    if (!captured) {
        check.answers.push_back(
            {"capture", "Does a capture work?", "no: " + captured.error().cause.english()});
    }
    const LinkAddress& address = session.address();
    const LiveLevel& live = pulled->live;
    check.answers.insert(
        check.answers.end(),
        {{"discovery", "Which address finds the editor?",
          fmt::format("{} on {}; please tell us if a firewall asked", address.endpoint(), address.bind)},
         {"selected", "Does the export keep to the selection?",
          answerOnSelection(session, request, patience, live)},
         {"sublevels", "Does it hold the sublevels?", answerOnSublevels(live)},
         {"blueprints", "Does it hold a Blueprint's values?", answerOnBlueprints(live)},
         {"second_client", "Does a second client displace the first?",
          answerOnSecondClient(session, patience)}});
    return check;
}

} // namespace luxbench
