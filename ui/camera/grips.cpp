#include "ui/camera/grips.h"

#include "core/base/maths.h"
#include "core/scene/backdrop/lifting.h"

#include <algorithm>

namespace luxbench {
namespace {

constexpr double arrowPixels = 64.0;
constexpr double reachPixels = 9.0;
constexpr std::size_t mostIconsInView = 150;

bool hasIcon(const Actor& actor)
{
    return actor.light() != nullptr || actor.camera() != nullptr || actor.meter() != nullptr;
}

bool canBeAimed(const Actor& actor)
{
    const ActorKind kind = actor.kind();
    return kind == ActorKind::SpotLight || kind == ActorKind::RectLight ||
           kind == ActorKind::DirectionalLight || kind == ActorKind::Meter || actor.camera() != nullptr;
}

double distanceTo(const Grip& grip, QPointF pixel)
{
    if (grip.kind == Grip::Kind::MoveLevel || grip.kind == Grip::Kind::Aim) {
        return QLineF(grip.line.p2(), pixel).length() - 3.0;
    }
    // An arrow's first quarter belongs to the actor's icon.
    const QPointF along = grip.line.p2() - grip.line.p1();
    const double share = QPointF::dotProduct(pixel - grip.line.p1(), along) / square(grip.line.length());
    return QLineF(grip.line.pointAt(std::clamp(share, 0.25, 1.0)), pixel).length();
}

/// Where `ray` meets the plane through `point`; empty where it runs away from it, or nearly along it.
std::optional<Vec3> meeting(const Ray& ray, const Vec3& point, const Vec3& normal)
{
    const double approach = ray.direction.dot(normal);
    const double distance = std::abs(approach) > 0.01 ? (point - ray.origin).dot(normal) / approach : -1.0;
    return distance > 0.0 ? std::optional<Vec3>(ray.origin + ray.direction * distance) : std::nullopt;
}

Vec3 offsetOf(const Grip& grip, QPointF from, QPointF to, const Screen& screen)
{
    const bool isLevel = grip.kind == Grip::Kind::MoveLevel;
    const Vec3 axis = isLevel ? Vec3::UnitZ() : Vec3::Unit(static_cast<int>(grip.kind));
    // An arrow slides in the plane that holds it and faces the eye most squarely.
    const Vec3 sight = grip.anchor - screen.perspective().eye();
    const Vec3 normal = isLevel ? axis : Vec3((sight - axis * sight.dot(axis)).normalized());
    const std::optional<Vec3> start = meeting(screen.rayThrough(from), grip.anchor, normal);
    const std::optional<Vec3> end = meeting(screen.rayThrough(to), grip.anchor, normal);
    if (!start || !end) {
        return Vec3::Zero();
    }
    const Vec3 travel = *end - *start;
    return (isLevel ? travel : Vec3(axis * travel.dot(axis))).array().round();
}

void aim(Actor& actor, const Grip& grip, const Ray& ray, const Screen& screen, const LightField& field)
{
    const std::optional<SurfaceHit> hit = firstHit(field, ray);
    const Vec3 target =
        hit ? hit->point
            : Vec3(ray.origin + ray.direction * (grip.anchor - screen.perspective().eye()).norm());
    const Rotator exact = aimedAlong(actor.transform.rotation, target - actor.transform.location);
    const auto rounded = [](Degrees angle) { return Degrees(std::round(angle.value() * 10.0) / 10.0); };
    actor.transform.rotation = {rounded(exact.pitch), rounded(exact.yaw), exact.roll};
}

} // namespace

Vec3 aimPointOf(const Actor& actor, const LightField& field)
{
    const Vec3 forward = forwardOf(actor.transform.rotation);
    const Ray axis{actor.transform.location + forward, forward};
    const std::optional<SurfaceHit> hit = firstHit(field, axis);
    return hit ? hit->point : Vec3(axis.origin + forward * 200.0);
}

std::vector<Grip> gripsOf(const Scene& scene, const ActorIds& selection, const Screen& screen,
                          const LightField& field)
{
    const Actor* actor = selection.empty() ? nullptr : scene.find(selection.back());
    if (actor == nullptr || (!hasIcon(*actor) && actor->shape() == nullptr && actor->room() == nullptr)) {
        return {};
    }
    const Vec3& location = actor->transform.location;
    const std::optional<QPointF> centre = screen.pixelOf(location);
    if (!centre) {
        return {};
    }
    std::vector<Grip> grips;
    const double arrowCm = arrowPixels * screen.centimetresPerPixelAt(location);
    const auto add = [&](Grip::Kind kind, const Vec3& anchor, const Vec3& tip) {
        // One that points at the eye could not be dragged sensibly.
        if (const std::optional<QPointF> end = screen.pixelOf(tip);
            end && QLineF(*centre, *end).length() > 14.0) {
            grips.push_back({kind, actor->id, anchor, {*centre, *end}});
        }
    };
    for (const Grip::Kind kind : {Grip::Kind::MoveX, Grip::Kind::MoveY, Grip::Kind::MoveZ}) {
        add(kind, location, location + Vec3::Unit(static_cast<int>(kind)) * arrowCm);
    }
    if (std::abs((location - screen.perspective().eye()).normalized().z()) > 0.1) {
        add(Grip::Kind::MoveLevel, location, location + Vec3(0.5, 0.5, 0.0) * arrowCm);
    }
    if (canBeAimed(*actor)) {
        const Vec3 landing = aimPointOf(*actor, field);
        const Vec3 target = screen.pixelInSight(landing)
                                ? landing
                                : Vec3(location + forwardOf(actor->transform.rotation) * 1.5 * arrowCm);
        add(Grip::Kind::Aim, target, target);
    }
    return grips;
}

std::optional<Grip> gripAt(QPointF pixel, std::span<const Grip> grips)
{
    const auto nearest =
        std::ranges::min_element(grips, {}, [pixel](const Grip& grip) { return distanceTo(grip, pixel); });
    return nearest != grips.end() && distanceTo(*nearest, pixel) < reachPixels ? std::optional(*nearest)
                                                                               : std::nullopt;
}

void dragGrip(Scene& scene, const ActorIds& selection, const Grip& grip, QPointF from, QPointF to,
              const Screen& screen, const LightField& field)
{
    if (grip.kind == Grip::Kind::Aim) {
        aim(*scene.find(grip.actor), grip, screen.rayThrough(grip.line.p2() + to - from), screen, field);
        return;
    }
    const Vec3 offset = offsetOf(grip, from, to, screen);
    for (const ActorId id : selection) {
        scene.find(id)->transform.location += offset;
    }
}

std::vector<ActorIcon> iconsOf(const Scene& scene, const ActorIds& selection, const Screen& screen,
                               const LightField& field)
{
    const Vec3& eye = screen.perspective().eye();
    std::vector<ActorIcon> icons;
    for (const Actor& actor : scene.actors) {
        if (const std::optional<QPointF> pixel =
                hasIcon(actor) ? screen.pixelInSight(actor.transform.location) : std::nullopt) {
            icons.push_back({&actor, *pixel, Centimetres((actor.transform.location - eye).norm())});
        }
    }
    std::ranges::sort(icons, std::greater(), &ActorIcon::distance);
    icons.erase(icons.begin(),
                icons.end() - static_cast<std::ptrdiff_t>(std::min(icons.size(), mostIconsInView)));
    std::erase_if(icons, [&](const ActorIcon& icon) {
        // A lamp is often sunk a little into its ceiling or its own fitting.
        constexpr Centimetres sunk(30.0);
        const std::optional<SurfaceHit> hit = firstHit(field, screen.rayThrough(icon.pixel));
        return hit && hit->distance + sunk < icon.distance &&
               std::ranges::find(selection, icon.actor->id) == selection.end();
    });
    return icons;
}

ActorId actorAt(QPointF pixel, std::span<const ActorIcon> icons, const Scene& scene, const Screen& screen,
                const LightField& field)
{
    ActorId picked = 0;
    for (const ActorIcon& icon : icons) {
        picked = QLineF(icon.pixel, pixel).length() < reachPixels + 3.0 ? icon.actor->id : picked;
    }
    if (picked != 0 || !screen.rect().contains(pixel)) {
        return picked;
    }
    // A stand-in floor is in the field but not in the scene.
    const std::optional<SurfaceHit> hit = firstHit(field, screen.rayThrough(pixel));
    return hit && findLabel(scene, hit->actor) != nullptr ? hit->actor : 0;
}

} // namespace luxbench
