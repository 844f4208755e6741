// What core/scene declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/scene/scene.h"

#include "core/scene/actor.h"
#include "core/scene/attachment.h"
#include "core/scene/brush.h"
#include "core/scene/changes.h"
#include "core/scene/drawing.h"
#include "core/scene/edits.h"
#include "core/scene/exposure_layers.h"
#include "core/scene/exposure_stack.h"
#include "core/scene/extent.h"
#include "core/scene/history.h"
#include "core/scene/intensity_readout.h"
#include "core/scene/light_notes.h"
#include "core/scene/light_reach.h"
#include "core/scene/lighting.h"
#include "core/scene/meter.h"
#include "core/scene/object_node.h"
#include "core/scene/other_tools.h"
#include "core/scene/profile_advice.h"
#include "core/scene/property.h"
#include "core/scene/property_rows.h"
#include "core/scene/room_parts.h"
#include "core/scene/section.h"
#include "core/scene/shape.h"
#include "core/scene/stock_meshes.h"
#include "core/scene/surfaces.h"
#include "core/scene/transforming.h"
#include "core/scene/typed_edits.h"
#include "core/scene/work_plane.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void scenePromises()
{
    // core/scene/actor.h
    AGGREGATE(Volume, FIELD(overrides, ExposureOverrides), FIELD(isEnabled, bool), FIELD(isUnbound, bool),
              FIELD(priority, double), FIELD(blendRadius, Centimetres), FIELD(blendWeight, Fraction),
              FIELD(brush, Shared<Brush>));
    static_assert(std::equality_comparable<Volume>);
    ENUMERATORS(ActorKind, PointLight, SpotLight, RectLight, DirectionalLight, SkyLight, SkyAtmosphere,
                PostProcessVolume, CineCamera, Camera, SceneCapture, Shape, Room, Meter, Path, Zone);
    static_assert(std::same_as<ActorId, std::uint32_t>);
    constant<std::size_t>(mostProperties);
    static_assert(
        std::same_as<ActorBody, std::variant<Light, Atmosphere, Volume, Camera, Shape, Room, Meter>>);
    AGGREGATE(Origin, FIELD(level, std::string), FIELD(actorName, std::string),
              FIELD(actorLabel, std::string), FIELD(componentName, std::string), FIELD(transform, Transform),
              FIELD(body, ActorBody), FIELD(unknown, std::bitset<mostProperties>),
              FIELD(blueprintUnit, std::optional<IntensityUnit>), FIELD(inheritsIntensity, bool));
    static_assert(std::equality_comparable<Origin>);
    AGGREGATE(Actor, FIELD(id, ActorId), FIELD(label, std::string), FIELD(folder, std::string),
              FIELD(transform, Transform), FIELD(body, ActorBody), FIELD(ownerClass, std::string),
              FIELD(unknown, std::bitset<mostProperties>), FIELD(unmodelled, Shared<ObjectNode>),
              FIELD(origin, Shared<Origin>), FIELD(parent, ActorId));
    static_assert(std::equality_comparable<Actor>);
    method<ActorKind() const>(&Actor::kind);
    method<const Light*() const>(&Actor::light);
    method<const Volume*() const>(&Actor::volume);
    method<Light*()>(&Actor::light);
    method<Volume*()>(&Actor::volume);
    method<const Camera*() const>(&Actor::camera);
    method<Camera*()>(&Actor::camera);
    method<const Shape*() const>(&Actor::shape);
    method<Shape*()>(&Actor::shape);
    method<const Room*() const>(&Actor::room);
    method<Room*()>(&Actor::room);
    method<const Meter*() const>(&Actor::meter);
    method<Meter*()>(&Actor::meter);
    method<const ExposureOverrides*() const>(&Actor::overrides);
    method<ExposureOverrides*()>(&Actor::overrides);
    method<bool() const>(&Actor::isLocalLight);
    AGGREGATE(ActorClass, FIELD(kind, ActorKind), FIELD(key, std::string_view),
              FIELD(displayName, std::string_view), FIELD(engineName, std::string_view),
              FIELD(componentClass, std::string_view), FIELD(componentName, std::string_view),
              FIELD(module, std::string_view));
    function<std::span<const ActorClass>()>(actorClasses);
    function<const ActorClass&(ActorKind)>(classOf);
    function<Actor(ActorKind, const EngineVersion&)>(classDefaultActor);
    function<Actor(const Actor&)>(asRead);

    // core/scene/attachment.h
    function<bool(const Scene&, ActorId, ActorId)>(descendsFrom);
    function<Result<void>(Scene&, const ActorIds&, ActorId)>(attach);
    function<void(const Scene&, Scene&)>(carryAttached);
    function<ActorIds(Scene&, std::vector<Actor>)>(addActors);

    // core/scene/brush.h
    static_assert(std::same_as<Polygon, std::vector<Vec3>>);
    AGGREGATE(Brush, FIELD(polygons, std::vector<Polygon>));
    static_assert(std::equality_comparable<Brush>);
    function<Brush()>(cubeBrush);
    function<Brush(Brush, const Transform&)>(transformed);
    function<Eigen::AlignedBox3d(const Brush&)>(boundsOf);
    function<Centimetres(const Brush&, const Vec3&)>(distanceTo);

    // core/scene/changes.h
    AGGREGATE(Proposal, FIELD(scene, Scene), FIELD(notes, Messages));
    AGGREGATE(Reading, FIELD(value, Value), FIELD(text, Message), FIELD(unit, std::string_view));
    AGGREGATE(Change, FIELD(actor, ActorId), FIELD(subject, std::string), FIELD(key, std::string),
              FIELD(field, Message), FIELD(before, Reading), FIELD(after, Reading),
              FIELD(stops, std::optional<Stops>));
    function<std::vector<Change>(const Scene&, const Scene&)>(changesBetween);
    function<std::vector<Change>(const Scene&, const Actor&, const Scene&, const Actor&)>(changesBetween);
    function<std::vector<Change>(const ProjectSettings&, const ProjectSettings&)>(changesBetween);
    function<Change(const Actor&)>(additionOf);
    function<Change(const Actor&)>(removalOf);
    function<std::optional<Stops>(const Scene&, const Actor&, const Scene&, const Actor&)>(stopsBetween);
    function<bool(const Value&, const Value&)>(isSameValue);
    function<bool(Stops)>(isNegligible);

    // core/scene/drawing.h
    ENUMERATORS(Drawn, Room, Box, Floor, Volume, Camera, Meter, Path, Zone);
    function<ActorId(Scene&, Drawn, const Vec3&, const Vec3&)>(drawActor);
    ENUMERATORS(OpeningKind, Door, Window);
    function<Opening(OpeningKind)>(usualOpening);
    function<Result<ActorId>(Scene&, OpeningKind, const Vec3&, const Vec3&)>(drawOpening);
    function<void(Actor&, std::size_t, const Vec3&)>(slideOpening);

    // core/scene/edits.h
    function<Result<void>(Actor&, const Property&, Value, const EngineVersion&)>(editProperty);
    function<void(Actor&)>(assumeClassDefaults);
    function<ActorId(Scene&, ActorKind, const Vec3&)>(placeActor);
    function<std::string(const Scene&, const std::string&)>(uniqueLabel);
    function<ActorIds(Scene&, const ActorIds&, const Vec3&)>(duplicateActors);
    function<Centimetres(const Scene&)>(mountingHeight);

    // core/scene/exposure_layers.h
    AGGREGATE(ExposureLayer, FIELD(source, ExposureSource), FIELD(weight, Fraction),
              FIELD(overrides, ExposureOverrides));
    static_assert(std::same_as<ExposureLayers, std::vector<ExposureLayer>>);
    constructor<ExposureStack, const Scene&>();
    method<ExposureLayers(const Vec3&) const>(&ExposureStack::layersAt);
    method<ExposureLayers(const Actor&) const>(&ExposureStack::layersThrough);
    method<ExposureLayers() const>(&ExposureStack::layersOutside);
    function<Eigen::AlignedBox3d(const Actor&)>(reachOf);
    function<EffectiveExposure(const ExposureLayers&, const ProjectSettings&)>(blended);
    AGGREGATE(ExposureStep, FIELD(source, ExposureSource), FIELD(weight, Fraction), FIELD(value, double),
              FIELD(result, double));
    function<std::vector<ExposureStep>(ExposureField, const ExposureLayers&, const ProjectSettings&)>(
        historyOf);
    function<std::vector<ExposureField>(const EffectiveExposure&)>(fieldsWorthShowing);
    function<Message(const ExposureSource&, const Scene&)>(nameOf);
    function<std::string(ExposureField, double)>(formatExposureValue);
    function<Message(ExposureField, std::span<const ExposureStep>, const Scene&)>(describeOverridden);
    function<Message(ExposureField, const ExposureStep&, const Scene&)>(describeSetter);
    function<Message(const ExposureSettings&, const ProjectSettings&)>(describeExposure);

    // core/scene/exposure_stack.h
    AGGREGATE(ExposureSource, FIELD(layer, ExposureSource::Layer), FIELD(volume, ActorId));
    ENUMERATORS(ExposureSource::Layer, Engine, Project, Volume, Camera);
    static_assert(std::equality_comparable<ExposureSource>);
    AGGREGATE(EffectiveExposure, FIELD(settings, ExposureSettings),
              FIELD(sources, PerExposureField<ExposureSource>));
    function<Fraction(const Actor&, const Vec3&)>(weightAt);
    function<std::vector<const Actor*>(const Scene&)>(volumesInBlendOrder);
    function<EffectiveExposure(const Scene&, const Vec3&, const ExposureOverrides&)>(exposureAt);
    CALLABLE_WITH(exposureAt, const Scene&, const Vec3&);
    function<EffectiveExposure(const Scene&, const Actor&)>(exposureThrough);
    constant<double>(headHeightCm);
    function<Vec3(const Scene&)>(viewpointOf);
    function<const Actor*(const Scene&, const Vec3&)>(decidingVolume);
    function<void(Scene&, const Vec3&, const ExposureOverrides&)>(setExposureAt);

    // core/scene/extent.h
    function<bool(const Actor&)>(isPlaced);
    function<std::optional<Eigen::AlignedBox3d>(const Actor&)>(extentOf);
    function<void(Actor&, const Eigen::AlignedBox3d&)>(resizeTo);
    function<Vec3(const Actor&, const Vec3&)>(extentToWorld);
    function<Eigen::AlignedBox3d(const Actor&)>(boundsOf);

    // core/scene/history.h
    static_assert(std::same_as<History::Gesture, std::uint64_t>);
    constant<History::Gesture>(History::noGesture);
    constant<std::size_t>(History::mostSteps);
    AGGREGATE(History::Step, FIELD(scene, std::shared_ptr<const Scene>), FIELD(selection, ActorIds),
              FIELD(label, std::string), FIELD(gesture, History::Gesture));
    constructor<History, Scene>();
    constructor<History>();
    method<const History::Step&() const>(&History::current);
    method<const std::string*() const>(&History::undoLabel);
    method<const std::string*() const>(&History::redoLabel);
    method<bool(Scene, std::string, History::Gesture)>(&History::record);
    METHOD_CALLABLE_WITH(History, record, Scene, std::string);
    method<void(ActorIds)>(&History::select);
    method<void()>(&History::undo);
    method<void()>(&History::redo);

    // core/scene/intensity_readout.h
    AGGREGATE(IntensityReadout, FIELD(equivalents, Message), FIELD(emission, Messages),
              FIELD(traps, Messages));
    function<IntensityReadout(const Actor&, const ProjectSettings&, const Atmosphere*)>(readoutOf);
    function<std::string(double, IntensityUnit)>(formatIntensity);

    // core/scene/light_notes.h
    AGGREGATE(LightNote, FIELD(effect, LightNote::Effect), FIELD(tag, Message), FIELD(sentence, Message));
    ENUMERATORS(LightNote::Effect, GivesNothing, LeftOut, Caution);
    function<std::vector<LightNote>(const Actor&, const EngineVersion&)>(notesOn);
    function<Messages(std::span<const Actor>, const EngineVersion&)>(summariseNotes);

    // core/scene/light_reach.h
    AGGREGATE(LightReach, FIELD(actor, const Actor*), FIELD(centre, Vec3), FIELD(axis, Vec3),
              FIELD(radiusCm, double), FIELD(cosHalfAngle, double));
    method<bool(const Vec3&) const>(&LightReach::holds);
    function<bool(const Actor&)>(isLitUp);
    function<std::vector<LightReach>(const Scene&)>(reachesOf);
    function<std::vector<std::vector<std::size_t>>(std::span<const LightReach>, std::size_t)>(crowdsOf);

    // core/scene/lighting.h
    function<void(Light&)>(applyLoadRules);
    function<bool(const Actor&)>(isIntensityInherited);
    function<bool(const Actor&)>(isBrightnessKnown);
    function<std::optional<Candelas>(const Actor&, const EngineVersion&)>(knownCandelas);
    function<std::optional<Emitter>(const Actor&, const ProjectSettings&, const Atmosphere*)>(emitterOf);

    // core/scene/meter.h
    ENUMERATORS(MeterKind, Single, Path, Zone);
    ENUMERATORS(MeterSensor, Incident, Directional, Omnidirectional);
    ENUMERATORS(PathFacing, AsRotated, Ahead, BrightestLight);
    ENUMERATORS(TargetRelation, None, EqualTo, AtLeast, AtMost);
    AGGREGATE(Meter, FIELD(kind, MeterKind), FIELD(sensor, MeterSensor), FIELD(fieldOfView, Degrees),
              FIELD(smoothingSeconds, double), FIELD(sharesCalibration, bool),
              FIELD(waypoints, std::vector<Vec3>), FIELD(facing, PathFacing), FIELD(speedCmPerSecond, double),
              FIELD(litAbove, double), FIELD(hiddenBelow, double), FIELD(length, Centimetres),
              FIELD(width, Centimetres), FIELD(cellSize, Centimetres), FIELD(relation, TargetRelation),
              FIELD(target, Lux));
    static_assert(std::equality_comparable<Meter>);

    // core/scene/object_node.h
    AGGREGATE(ObjectLine, FIELD(key, std::string), FIELD(value, std::string), FIELD(isAssignment, bool),
              FIELD(lineNumber, int));
    static_assert(std::equality_comparable<ObjectLine>);
    AGGREGATE(ObjectNode, FIELD(block, std::string), FIELD(className, std::string), FIELD(name, std::string),
              FIELD(archetype, std::string), FIELD(attributes, std::vector<ObjectLine>),
              FIELD(lines, std::vector<ObjectLine>), FIELD(children, std::vector<ObjectNode>));
    static_assert(std::equality_comparable<ObjectNode>);
    method<bool(std::string_view) const>(&ObjectNode::is);
    method<const ObjectLine*(std::string_view) const>(&ObjectNode::line);
    method<const ObjectNode*(std::string_view) const>(&ObjectNode::child);
    method<ObjectNode*(std::string_view)>(&ObjectNode::child);
    method<void(std::string_view, std::string)>(&ObjectNode::set);
    method<void(std::string_view)>(&ObjectNode::erase);

    // core/scene/other_tools.h
    ENUMERATORS(OtherTool, Blender, Unity, Godot);
    AGGREGATE(Equivalent, FIELD(tool, OtherTool), FIELD(key, std::string_view), FIELD(name, std::string_view),
              FIELD(intensity, std::optional<double>), FIELD(unit, std::string_view),
              FIELD(headline, Message), FIELD(settings, Messages), FIELD(losses, Messages),
              FIELD(figures, std::vector<std::pair<std::string_view, double>>));
    function<std::vector<Equivalent>(const Actor&, const EngineVersion&)>(equivalentsElsewhere);
    function<Message(const Actor&)>(whyNoEquivalent);
    function<Messages(const Light&)>(patternLosses);

    // core/scene/profile_advice.h
    function<Messages(Actor&, Shared<LightProfile>)>(putProfile);
    function<void(Actor&, const EngineVersion&)>(removeProfile);
    function<Message(const Light&, const EngineVersion&)>(iesUnitTrap);
    AGGREGATE(ProfileAdvice, FIELD(topic, ProfileAdvice::Topic), FIELD(sentence, Message),
              FIELD(fixed, Actor));
    ENUMERATORS(ProfileAdvice::Topic, Brightness, Shape, Aim);
    function<std::vector<ProfileAdvice>(const Actor&, const EngineVersion&)>(adviceOnProfile);

    // core/scene/property.h
    ENUMERATORS(ValueType, Switch, Number, Choice, Triple, Colour, Asset);
    static_assert(std::same_as<Value, std::variant<std::monostate, bool, double, int, Vec3, std::string>>);
    ENUMERATORS(Category, Transform, Light, Atmosphere, Exposure, VolumeSettings, Advanced, Camera, Shape,
                Meter);
    ENUMERATORS(Home, Component, Actor, Settings, NotInEngine);
    AGGREGATE(Choice, FIELD(engineName, std::string_view), FIELD(label, std::string_view));
    AGGREGATE(Range, FIELD(least, double), FIELD(most, double));
    AGGREGATE(Property, FIELD(key, std::string_view), FIELD(engineName, std::string_view),
              FIELD(label, std::string_view), FIELD(help, Message), FIELD(index, std::size_t),
              FIELD(kinds, unsigned int), FIELD(category, Category), FIELD(home, Home),
              FIELD(type, ValueType), FIELD(unit, std::string_view), FIELD(range, Range),
              FIELD(choices, std::vector<Choice>), FIELD(members, std::array<std::string_view, 3>),
              FIELD(exposureField, std::optional<ExposureField>), FIELD(isAlwaysWritten, bool),
              FIELD(condition, std::function<bool(const Actor&, const EngineVersion&)>),
              FIELD(get, std::function<Value(const Actor&)>),
              FIELD(set, std::function<void(Actor&, const Value&)>), FIELD(within, std::string_view));
    method<bool(ActorKind) const>(&Property::belongsTo);
    method<bool(const Actor&, const EngineVersion&) const>(&Property::appliesTo);
    method<bool(const Actor&) const>(&Property::isUnknownOn);
    method<std::string_view(const EngineVersion&) const>(&Property::engineNameIn);
    function<std::span<const Property>()>(properties);
    function<const Property*(std::string_view)>(findProperty);
    function<const Property&(std::string_view)>(propertyFor);
    function<const Property&(ExposureField)>(propertyFor);
    function<Value(const Property&, double)>(exposureValue);
    function<double(const Value&)>(exposureNumber);
    function<Value(const Property&, const Actor&, const ProjectSettings&)>(shownValue);

    // core/scene/property_rows.h
    constant<unsigned int>(cameraKinds);
    constructor<PropertyRow, Property&>();
    method<PropertyRow(Message)>(&PropertyRow::help);
    method<PropertyRow(unsigned int)>(&PropertyRow::only);
    method<PropertyRow(Home)>(&PropertyRow::home);
    method<PropertyRow(std::string_view)>(&PropertyRow::within);
    method<PropertyRow(std::string_view)>(&PropertyRow::unit);
    method<PropertyRow(double, double)>(&PropertyRow::range);
    METHOD_CALLABLE_WITH(PropertyRow, range, double);
    method<PropertyRow(std::array<std::string_view, 3>)>(&PropertyRow::members);
    method<PropertyRow()>(&PropertyRow::advanced);
    method<PropertyRow()>(&PropertyRow::alwaysWritten);
    method<PropertyRow(decltype(Property::condition))>(&PropertyRow::when);
    method<PropertyRow()>(&PropertyRow::asSwitch);
    method<PropertyRow(std::vector<Choice>)>(&PropertyRow::choices);
    constructor<PropertyRows>();
    method<void(Category, unsigned int, Home)>(&PropertyRows::section);
    METHOD_CALLABLE_WITH(PropertyRows, section, Category, unsigned int);
    method<PropertyRow(ExposureField, std::string_view, std::string_view, std::string_view), PropertyRows>(
        &PropertyRows::add);
    method<std::vector<Property>() &&>(&PropertyRows::finish);
    function<void(PropertyRows&)>(addTransformRows);
    function<void(PropertyRows&)>(addLightRows);
    function<void(PropertyRows&)>(addAtmosphereRows);
    function<void(PropertyRows&)>(addVolumeRows);
    function<void(PropertyRows&)>(addCameraRows);
    function<void(PropertyRows&)>(addShapeAndRoomRows);
    function<void(PropertyRows&)>(addMeterRows);

    // core/scene/room_parts.h
    function<int(Wall)>(axisAlong);
    function<std::vector<Actor>(const Actor&)>(partsOf);
    function<Eigen::AlignedBox3d(const Room&, const Opening&)>(holeOf);

    // core/scene/scene.h
    static_assert(std::same_as<ActorIds, std::vector<ActorId>>);
    AGGREGATE(Transport, FIELD(hasShadows, bool), FIELD(hasBounce, bool), FIELD(defaultAlbedo, Fraction));
    static_assert(std::equality_comparable<Transport>);
    AGGREGATE(Waiver, FIELD(code, std::string), FIELD(subject, std::string), FIELD(reason, std::string),
              FIELD(level, std::string));
    static_assert(std::equality_comparable<Waiver>);
    AGGREGATE(Scene, FIELD(project, ProjectSettings), FIELD(workPlane, WorkPlane),
              FIELD(actors, std::vector<Actor>), FIELD(transport, Transport),
              FIELD(waivers, std::vector<Waiver>));
    static_assert(std::equality_comparable<Scene>);
    method<const EngineVersion&() const>(&Scene::engine);
    method<ActorIds() const>(&Scene::ids);
    method<const Actor*(ActorId) const>(&Scene::find);
    method<Actor*(ActorId)>(&Scene::find);
    method<const Atmosphere*() const>(&Scene::atmosphere);
    method<ActorId(Actor)>(&Scene::add);
    method<void(const ActorIds&)>(&Scene::remove);

    // core/scene/section.h
    AGGREGATE(SurfaceSection, FIELD(actor, ActorId), FIELD(outline, Polygon),
              FIELD(cut, std::vector<std::pair<Vec3, Vec3>>), FIELD(solid, Polygon));
    function<SurfaceSection(const Surface&, Eigen::Index, Centimetres)>(sectionOf);

    // core/scene/shape.h
    AGGREGATE(Mesh, FIELD(vertices, std::vector<std::array<float, 3>>),
              FIELD(triangles, std::vector<std::array<std::uint32_t, 3>>));
    static_assert(std::equality_comparable<Mesh>);
    constant<std::string_view>(engineCube);
    AGGREGATE(Shape, FIELD(staticMesh, std::string), FIELD(mesh, Shared<Mesh>), FIELD(hasAlbedo, bool),
              FIELD(albedo, Fraction), FIELD(emission, Nits), FIELD(isVisible, bool),
              FIELD(castsShadow, bool), FIELD(isOnChannel0, bool), FIELD(isOnChannel1, bool),
              FIELD(isOnChannel2, bool));
    static_assert(std::equality_comparable<Shape>);
    ENUMERATORS(Wall, PlusX, PlusY, MinusX, MinusY);
    AGGREGATE(Opening, FIELD(wall, Wall), FIELD(offset, Centimetres), FIELD(width, Centimetres),
              FIELD(sill, Centimetres), FIELD(height, Centimetres));
    static_assert(std::equality_comparable<Opening>);
    AGGREGATE(Room, FIELD(size, Vec3), FIELD(thickness, Centimetres), FIELD(hasCeiling, bool),
              FIELD(floorAlbedo, Fraction), FIELD(wallAlbedo, Fraction), FIELD(ceilingAlbedo, Fraction),
              FIELD(ceilingEmission, Nits), FIELD(openings, std::vector<Opening>));
    static_assert(std::equality_comparable<Room>);

    // core/scene/stock_meshes.h
    AGGREGATE(StockMesh, FIELD(label, std::string_view), FIELD(asset, std::string_view),
              FIELD(mesh, Shared<Mesh>), FIELD(isBox, bool));
    function<std::span<const StockMesh>()>(stockMeshes);
    function<const StockMesh*(std::string_view)>(findStockMesh);

    // core/scene/surfaces.h
    AGGREGATE(Surface, FIELD(actor, ActorId), FIELD(mesh, Shared<Mesh>), FIELD(transform, Transform),
              FIELD(isBox, bool), FIELD(albedo, double), FIELD(emission, Nits), FIELD(castsShadow, bool),
              FIELD(channels, unsigned int));
    static_assert(std::equality_comparable<Surface>);
    function<std::vector<Surface>(const Actor&, Fraction)>(surfacesOf);
    CALLABLE_WITH(surfacesOf, const Actor&);
    function<std::vector<Surface>(const Scene&)>(surfacesOf);
    function<std::vector<Vec3>(const Surface&)>(verticesOf);
    function<Eigen::AlignedBox3d(const Surface&)>(boundsOf);

    // core/scene/transforming.h
    function<Vec3(const Scene&, const ActorIds&)>(pivotOf);
    function<void(Scene&, const ActorIds&, const Vec3&, Degrees)>(turnActors);
    function<void(Scene&, const ActorIds&, double)>(scaleActors);
    function<Scene(Scene, ActorIds)>(withOnlyLights);

    // core/scene/typed_edits.h
    function<StopEffect(const Property&, const ProjectSettings&)>(stopEffectOf);
    function<Result<double>(const Actor&, const Property&, std::string_view, const ProjectSettings&)>(
        typedValueFor);

    // core/scene/work_plane.h
    AGGREGATE(WorkPlane, FIELD(from, Vec2), FIELD(to, Vec2), FIELD(height, Centimetres),
              FIELD(cellSize, Centimetres));
    static_assert(std::equality_comparable<WorkPlane>);
    method<Vec3() const>(&WorkPlane::centre);
    method<void(const Vec2&, const Vec2&)>(&WorkPlane::setCorners);
    function<WorkPlane(std::span<const Actor>)>(fitWorkPlane);
}

} // namespace luxbench::test::released
