// What core/formats declared in release 0.2.0. Frozen: mend core/released, not this.
#include "core/formats/cpp/cpp_snippet.h"
#include "core/formats/csv/csv.h"
#include "core/formats/csv/fixture_columns.h"
#include "core/formats/csv/fixture_row.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/csv/sheet_numbers.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/details/kept_copies.h"
#include "core/formats/details/tagged_values.h"
#include "core/formats/file_export.h"
#include "core/formats/gltf/gltf.h"
#include "core/formats/gltf/gltf_axes.h"
#include "core/formats/gltf/gltf_model.h"
#include "core/formats/gltf/gltf_shapes.h"
#include "core/formats/image/image_file.h"
#include "core/formats/ini/engine_ini.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/formats/luminaire/luminaire_readers.h"
#include "core/formats/open_range.h"
#include "core/formats/open_scene.h"
#include "core/formats/package/blueprint_package.h"
#include "core/formats/package/byte_reader.h"
#include "core/formats/package/level_package.h"
#include "core/formats/package/package.h"
#include "core/formats/package/property_tag.h"
#include "core/formats/package/tagged_properties.h"
#include "core/formats/points/points_file.h"
#include "core/formats/presets/presets.h"
#include "core/formats/project/json_cursor.h"
#include "core/formats/project/project_actor.h"
#include "core/formats/project/project_assets.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_migration.h"
#include "core/formats/python/python_script.h"
#include "core/formats/python/python_text.h"
#include "core/formats/scene_file.h"
#include "core/formats/scene_limits.h"
#include "core/formats/scene_output.h"
#include "core/formats/t3d/t3d.h"
#include "core/formats/t3d/t3d_lines.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/formats/unreal/actor_decoder.h"
#include "core/formats/unreal/actor_encoder.h"
#include "core/formats/unreal/actor_parts.h"
#include "core/formats/unreal/assignments.h"
#include "core/formats/unreal/brush_objects.h"
#include "core/formats/unreal/components.h"
#include "core/formats/unreal/export_rules.h"
#include "core/formats/unreal/inheritance.h"
#include "core/formats/unreal/mesh_objects.h"
#include "core/formats/unreal/object_properties.h"
#include "core/formats/unreal/value_text.h"
#include "core/formats/uproject/blueprint_library.h"
#include "core/formats/uproject/level_reader.h"
#include "core/formats/uproject/placement.h"
#include "core/formats/uproject/project_content.h"
#include "core/formats/uproject/reloading.h"
#include "core/formats/uproject/settings_search.h"
#include "core/formats/uproject/stock_mesh_check.h"
#include "core/formats/uproject/unreal_project.h"
#include "core/formats/uproject/watched_files.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void formatsPromises()
{
    // core/formats/cpp/cpp_snippet.h
    function<T3dExport(const Scene&, const ActorIds&)>(writeCpp);

    // core/formats/csv/csv.h
    constant<std::size_t>(mostCsvCells);
    AGGREGATE(CsvRow, FIELD(line, int), FIELD(cells, std::vector<std::string>));
    function<Result<std::vector<CsvRow>>(std::string_view, char)>(readCsv);
    function<std::string(std::string_view)>(csvText);
    function<std::string(double, int)>(csvNumber);
    CALLABLE_WITH(csvNumber, double);
    function<std::string(const std::vector<std::string>&)>(csvLine);
    constant<std::string_view>(csvByteOrderMark);

    // core/formats/csv/fixture_columns.h
    AGGREGATE(FixtureColumn, FIELD(role, FixtureColumn::Role), FIELD(property, const Property*),
              FIELD(axis, int), FIELD(unit, std::string), FIELD(heading, std::string));
    ENUMERATORS(FixtureColumn::Role, Ignored, Label, Folder, OwnerClass, Type, Location, Rotation, Property);
    method<bool(std::string_view) const>(&FixtureColumn::holds);
    function<FixtureColumn(std::string_view)>(fixtureColumnFor);
    function<std::string(std::string_view)>(foldedName);
    function<std::vector<const Property*>()>(fixtureProperties);
    constant<std::string_view>(unknownCell);

    // core/formats/csv/fixture_row.h
    AGGREGATE(FixtureCell, FIELD(column, const FixtureColumn*), FIELD(text, std::string_view));
    AGGREGATE(FixtureRow, FIELD(actor, Actor), FIELD(hasRadius, bool), FIELD(notes, Messages));
    function<Result<FixtureRow>(std::span<const FixtureCell>, const SheetNumbers&, const ProjectSettings&)>(
        readFixtureRow);

    // core/formats/csv/fixture_table.h
    function<bool(std::string_view)>(looksLikeFixtureTable);
    function<bool(std::string_view, const std::string&)>(isFixtureTable);
    function<Result<LoadedScene>(std::string_view, const ProjectSettings&)>(readFixtureTable);
    function<FileExport(const Scene&)>(writeFixtureTable);

    // core/formats/csv/sheet_numbers.h
    AGGREGATE(SheetNumber, FIELD(value, double), FIELD(unit, std::string));
    constructor<SheetNumbers, char>();
    method<void(std::string_view)>(&SheetNumbers::learnFrom);
    method<Result<SheetNumber>(std::string_view) const>(&SheetNumbers::read);

    // core/formats/details/details_copy.h
    function<bool(std::string_view)>(isTaggedJson);
    function<bool(std::string_view)>(isComponentCopy);
    function<bool(std::string_view)>(isDetailsCopy);
    function<Result<LoadedScene>(std::string_view, const ProjectSettings&)>(readDetailsCopy);
    AGGREGATE(TaggedPaste, FIELD(category, std::string), FIELD(actors, ActorIds), FIELD(isNewActor, bool),
              FIELD(notes, Messages));
    function<Result<TaggedPaste>(std::string_view, Scene&, const ActorIds&, const Vec3&)>(pasteTagged);
    function<std::vector<std::string>(const Actor&)>(taggedCategoriesOf);
    function<Result<T3dExport>(const Scene&, const ActorIds&, std::string_view)>(writeTagged);
    CALLABLE_WITH(writeTagged, const Scene&, const ActorIds&);
    function<T3dExport(const Scene&, const ActorIds&)>(writeComponents);

    // core/formats/details/kept_copies.h
    constant<std::string_view>(componentCopyName);
    AGGREGATE(KeptCopy, FIELD(name, std::string), FIELD(pairs, std::vector<ObjectLine>));
    function<std::vector<KeptCopy>(const Actor&)>(keptCopiesOf);
    function<void(Actor&, const KeptCopy&)>(keepCopy);

    // core/formats/details/tagged_values.h
    function<std::vector<const Property*>(const std::vector<ObjectLine>&, ActorKind)>(propertiesIn);
    function<Result<void>(const std::vector<ObjectLine>&, Actor&, const ProjectSettings&, Messages&)>(
        takeValues);
    function<std::vector<ObjectLine>(const Actor&, std::vector<ObjectLine>)>(withValuesOf);
    function<void(std::vector<ObjectLine>&, ActorKind)>(sortIntoSafeOrder);

    // core/formats/file_export.h
    AGGREGATE(FileExport, FIELD(bytes, std::string), FIELD(notes, Messages));

    // core/formats/gltf/gltf.h
    function<bool(std::string_view)>(looksLikeGltf);
    function<Result<LoadedScene>(std::string_view, const std::string&, const ProjectSettings&)>(readGltf);
    ENUMERATORS(GltfContainer, Json, Binary);
    function<FileExport(const Scene&, GltfContainer)>(writeGltf);

    // core/formats/gltf/gltf_axes.h
    function<Matrix3()>(gltfAxisSwap);
    function<Matrix3()>(gltfFacing);
    constant<const char*>(gltfLightsExtension);
    constant<const char*>(gltfEmissionExtension);

    // core/formats/gltf/gltf_model.h
    function<Result<tinygltf::Model>(std::string_view, const std::string&)>(loadGltfModel);
    function<Result<std::vector<double>>(const tinygltf::Model&, int, std::size_t)>(gltfNumbers);
    function<const tinygltf::Value&(const tinygltf::ExtensionMap&, const std::string&,
                                    std::initializer_list<const char*>)>(gltfExtensionValue);

    // core/formats/gltf/gltf_shapes.h
    constructor<GltfShapes, const tinygltf::Model&, GroupedNotes&>();
    method<Result<std::vector<Actor>>(int, const std::string&, const Eigen::Affine3d&)>(
        &GltfShapes::actorsFor);

    // core/formats/image/image_file.h
    static_assert(std::same_as<LinearPixel, std::array<float, 3>>);
    static_assert(std::same_as<DisplayImage, Image<Srgb8>>);
    static_assert(std::same_as<LinearImage, Image<LinearPixel>>);
    function<Result<std::string>(const DisplayImage&)>(encodePng);
    function<Result<std::string>(const LinearImage&)>(encodeExr);

    // core/formats/ini/engine_ini.h
    function<Result<ProjectSettings>(std::string_view, const EngineVersion&, Messages&)>(readEngineIni);
    AGGREGATE(SettingSource, FIELD(key, std::string), FIELD(value, std::string), FIELD(origin, Message));
    constructor<SourcedSettings, const ProjectSettings&, const Message&>();
    method<void(const ProjectSettings&, const Message&)>(&SourcedSettings::change);
    member<ProjectSettings>(&SourcedSettings::project);
    member<std::vector<SettingSource>>(&SourcedSettings::sources);
    function<Result<SourcedSettings>(std::string_view, const std::string&, Messages&)>(readSourcedIni);
    function<std::vector<std::string>(std::string_view)>(startupLevelsIn);

    // core/formats/luminaire/luminaire_file.h
    constant<std::size_t>(mostLuminaireBytes);
    AGGREGATE(ImportTrouble, FIELD(effect, ImportTrouble::Effect), FIELD(code, std::string_view),
              FIELD(sentence, Message));
    ENUMERATORS(ImportTrouble::Effect, Refuses, Misreads);
    AGGREGATE(LuminaireFile, FIELD(profile, LightProfile), FIELD(format, std::string),
              FIELD(keywords, std::vector<std::string>), FIELD(widthMetres, double),
              FIELD(lengthMetres, double), FIELD(heightMetres, double), FIELD(ballastFactor, double),
              FIELD(watts, double), FIELD(notes, Messages), FIELD(troubles, std::vector<ImportTrouble>));
    function<bool(std::string_view)>(isLuminairePath);
    function<Result<LuminaireFile>(std::string_view, const std::string&)>(readLuminaire);
    function<Result<LuminaireFile>(const std::string&)>(loadLuminaire);
    function<std::string(const LuminaireFile&)>(writeCleanIes);
    function<Result<void>(const LuminaireFile&, const std::string&)>(saveCleanIes);

    // core/formats/luminaire/luminaire_readers.h
    static_assert(std::same_as<Lines, std::span<const std::string_view>>);
    function<bool(std::string_view)>(isTiltLine);
    function<Result<LuminaireFile>(Lines)>(readIes);
    function<Result<LuminaireFile>(Lines)>(readEulumdat);
    AGGREGATE(NumberOnLine, FIELD(value, double), FIELD(line, int));
    static_assert(std::same_as<Numbers, std::span<const NumberOnLine>>);
    function<Result<NumberOnLine>(std::string_view, int)>(numberOnLine);
    function<Result<std::size_t>(NumberOnLine, std::size_t, const Message&)>(countFrom);
    function<Result<MeasuredTable>(Numbers, Numbers, Numbers, double, Messages&)>(measuredTable);
    function<Result<void>(Numbers, double, double)>(checkAngles);

    // core/formats/open_range.h
    function<Messages(Scene&, const ActorIds&)>(giveUndimmingRadii);

    // core/formats/open_scene.h
    AGGREGATE(OpenRequest, FIELD(assumed, ProjectSettings), FIELD(level, std::string),
              FIELD(project, std::optional<UnrealProject>),
              FIELD(adjust, std::function<ProjectSettings(ProjectSettings)>), FIELD(progress, Progress),
              FIELD(keepsAssumed, bool));
    DERIVED_AGGREGATE(OpenedScene, SceneFile, FIELD(project, std::optional<UnrealProject>),
                      FIELD(level, Level), FIELD(found, FoundSettings), FIELD(watched, WatchedFiles));
    function<Result<OpenedScene>(const std::string&, const OpenRequest&)>(openScene);
    function<Result<OpenedScene>(std::string, const std::string&, const OpenRequest&)>(openSceneBytes);
    function<Result<OpenedScene>(const OpenRequest&)>(openEmptyScene);
    function<bool(const std::string&)>(isUnrealFile);
    function<Message(const SourcedSettings&)>(describeSources);

    // core/formats/package/blueprint_package.h
    AGGREGATE(BlueprintComponent, FIELD(object, ObjectNode), FIELD(isDeclared, bool),
              FIELD(isOptional, bool));
    AGGREGATE(BlueprintClass, FIELD(parent, std::string), FIELD(defaults, ObjectNode),
              FIELD(components, std::map<std::string, BlueprintComponent>));
    function<Result<BlueprintClass>(const Package&, std::string_view)>(readBlueprintClass);
    function<std::string(const Package&, std::string_view)>(redirectionOf);

    // core/formats/package/byte_reader.h
    static_assert(std::derived_from<Damage, std::exception>);
    constructor<Damage, Message>();
    member<Message>(&Damage::cause);
    constructor<ByteReader, std::string_view>();
    method<std::int32_t()>(&ByteReader::integer);
    method<std::string()>(&ByteReader::string);
    method<std::size_t(std::size_t)>(&ByteReader::count);
    method<std::string_view(std::int64_t)>(&ByteReader::take);
    method<void(std::int64_t)>(&ByteReader::skip);
    method<std::size_t() const>(&ByteReader::left);

    // core/formats/package/level_package.h
    AGGREGATE(Sublevel, FIELD(package, std::string), FIELD(transform, Transform));
    AGGREGATE(ActorFolder, FIELD(label, std::string), FIELD(parentGuid, std::string));
    AGGREGATE(LevelContents, FIELD(actors, std::vector<ObjectNode>), FIELD(sublevels, std::vector<Sublevel>),
              FIELD(foldersByGuid, std::map<std::string, ActorFolder>), FIELD(level, std::string),
              FIELD(isLevel, bool), FIELD(usesExternalActors, bool), FIELD(problems, Messages));
    function<LevelContents(const Package&)>(contentsOf);
    function<Vec3(const ObjectNode&, std::string_view, const Vec3&)>(vectorOf);
    function<ObjectNode(const ObjectNode&, std::string_view)>(membersOf);

    // core/formats/package/package.h
    AGGREGATE(Release, FIELD(major, int), FIELD(minor, int), FIELD(isInferred, bool));
    method<std::string() const>(&Release::name);
    method<bool(const Release&) const>(&Release::isOlderThan);
    static_assert(numberOf(FileVersion::None) == 0);
    static_assert(numberOf(FileVersion::Oldest) == 490);
    static_assert(numberOf(FileVersion::ArrayInnerTag) == 500);
    static_assert(numberOf(FileVersion::TagGuid) == 503);
    static_assert(numberOf(FileVersion::NameHashes) == 504);
    static_assert(numberOf(FileVersion::PreloadDependencies) == 507);
    static_assert(numberOf(FileVersion::ExportTemplate) == 508);
    static_assert(numberOf(FileVersion::SetAndMapTypes) == 509);
    static_assert(numberOf(FileVersion::SearchableNames) == 510);
    static_assert(numberOf(FileVersion::LongExportSizes) == 511);
    static_assert(numberOf(FileVersion::SoftPathHasName) == 514);
    static_assert(numberOf(FileVersion::LocalisationId) == 516);
    static_assert(numberOf(FileVersion::PersistentGuid) == 518);
    static_assert(numberOf(FileVersion::ImportPackageName) == 520);
    static_assert(numberOf(FileVersion::NewestOfUe4) == 522);
    static_assert(numberOf(FileVersion::OldestOfUe5) == 1000);
    static_assert(numberOf(FileVersion::OptionalImports) == 1003);
    static_assert(numberOf(FileVersion::DoubleVectors) == 1004);
    static_assert(numberOf(FileVersion::NoExportGuid) == 1005);
    static_assert(numberOf(FileVersion::InheritedExportFlag) == 1006);
    static_assert(numberOf(FileVersion::SoftPathHasTwoNames) == 1007);
    static_assert(numberOf(FileVersion::SoftPathList) == 1008);
    static_assert(numberOf(FileVersion::ScriptOffsets) == 1010);
    static_assert(numberOf(FileVersion::TagExtensions) == 1011);
    static_assert(numberOf(FileVersion::TagTypeTree) == 1012);
    static_assert(numberOf(FileVersion::MetadataOffset) == 1014);
    static_assert(numberOf(FileVersion::CellTables) == 1015);
    static_assert(numberOf(FileVersion::SavedHash) == 1016);
    static_assert(numberOf(FileVersion::ImportHierarchies) == 1018);
    static_assert(numberOf(FileVersion::Newest) == 1018);
    static_assert(std::same_as<ObjectIndex, std::int32_t>);
    AGGREGATE(PackageObject, FIELD(name, std::string), FIELD(outer, ObjectIndex),
              FIELD(classIndex, ObjectIndex), FIELD(super, ObjectIndex), FIELD(dataOffset, std::size_t),
              FIELD(dataSize, std::size_t), FIELD(inner, std::vector<ObjectIndex>));
    constructor<Package>();
    function<Result<Package>(std::string, std::string)>(Package::read);
    CALLABLE_WITH(Package::read, std::string);
    method<const std::string&() const>(&Package::name);
    method<const Release&() const>(&Package::savedBy);
    method<bool(FileVersion) const>(&Package::has);
    method<std::size_t() const>(&Package::byteCount);
    method<std::vector<ObjectIndex>() const>(&Package::ownObjects);
    method<const PackageObject&(ObjectIndex) const>(&Package::object);
    method<std::string(ObjectIndex) const>(&Package::pathOf);
    method<std::string(ObjectIndex) const>(&Package::classNameOf);
    method<std::string(ObjectIndex) const>(&Package::classPathOf);
    method<ObjectIndex(ObjectIndex, std::string_view) const>(&Package::find);
    method<std::string_view(ObjectIndex) const>(&Package::dataOf);
    method<std::string(ByteReader&) const>(&Package::readName);
    method<ObjectIndex(ByteReader&) const>(&Package::readIndex);
    method<std::string(ByteReader&) const>(&Package::readSoftPath);
    function<bool(std::string_view)>(looksLikePackage);

    // core/formats/package/property_tag.h
    function<std::optional<PropertyTag>(const Package&, ByteReader&)>(readTag);

    // core/formats/package/tagged_properties.h
    AGGREGATE(ObjectData, FIELD(lines, std::vector<ObjectLine>), FIELD(rest, std::string_view));
    constructor<PropertyReader, const Package&>();
    method<Result<ObjectData>(ObjectIndex, ObjectIndex)>(&PropertyReader::read);
    METHOD_CALLABLE_WITH(PropertyReader, read, ObjectIndex);
    method<Result<ObjectNode>(ObjectIndex, ObjectIndex)>(&PropertyReader::readNode);
    METHOD_CALLABLE_WITH(PropertyReader, readNode, ObjectIndex);

    // core/formats/points/points_file.h
    AGGREGATE(Probe, FIELD(point, Vec3), FIELD(normal, Vec3));
    function<Result<std::vector<Probe>>(std::string_view)>(readProbes);
    AGGREGATE(ProbeRow, FIELD(probe, Probe), FIELD(value, std::string), FIELD(line, int));
    function<Result<std::vector<ProbeRow>>(std::string_view, std::string_view)>(readProbeRows);

    // core/formats/presets/presets.h
    ENUMERATORS(PresetKind, Lamp, Scene, Exposure, Guide, Luminance, Albedo);
    ENUMERATORS(LampShape, Point, Spot, Panel, Tube);
    constant<std::array<std::string_view, 6>>(presetKindKeys);
    constant<std::array<std::string_view, 4>>(lampShapeKeys);
    AGGREGATE(Figure, FIELD(value, double), FIELD(range, std::optional<std::array<double, 2>>),
              FIELD(isTypical, bool));
    static_assert(std::equality_comparable<Figure>);
    AGGREGATE(Preset, FIELD(kind, PresetKind), FIELD(name, std::string), FIELD(source, std::string),
              FIELD(note, std::string), FIELD(shape, LampShape), FIELD(colour, std::optional<Srgb8>),
              FIELD(lumens, std::optional<Figure>), FIELD(candelas, std::optional<Figure>),
              FIELD(nits, std::optional<Figure>), FIELD(kelvin, std::optional<Figure>),
              FIELD(beamDegrees, std::optional<Figure>), FIELD(fieldDegrees, std::optional<Figure>),
              FIELD(widthCm, std::optional<Figure>), FIELD(heightCm, std::optional<Figure>),
              FIELD(lengthCm, std::optional<Figure>), FIELD(sourceRadiusCm, std::optional<Figure>),
              FIELD(attenuationRadiusCm, std::optional<Figure>),
              FIELD(barnDoorDegrees, std::optional<Figure>), FIELD(barnDoorLengthCm, std::optional<Figure>),
              FIELD(lux, std::optional<Figure>), FIELD(shadeLux, std::optional<Figure>),
              FIELD(sunElevationDegrees, std::optional<Figure>), FIELD(sunAboveAirLux, std::optional<Figure>),
              FIELD(ev100, std::optional<Figure>), FIELD(stopsUnder, std::optional<Figure>),
              FIELD(uniformity, std::optional<Figure>), FIELD(albedo, std::optional<Figure>));
    static_assert(std::equality_comparable<Preset>);
    AGGREGATE(Band, FIELD(name, std::string), FIELD(from, double), FIELD(to, double));
    static_assert(std::equality_comparable<Band>);
    AGGREGATE(PresetLibrary, FIELD(presets, std::vector<Preset>), FIELD(lumenBands, std::vector<Band>),
              FIELD(luxBands, std::vector<Band>), FIELD(ev100Bands, std::vector<Band>),
              FIELD(kelvinBands, std::vector<Band>));
    function<const PresetLibrary&()>(stockPresets);
    function<Result<PresetLibrary>(std::string_view)>(readPresets);
    function<std::string(const std::vector<Preset>&)>(writePresets);
    function<Result<std::vector<Preset>>(const std::string&)>(loadPresets);

    // core/formats/project/json_cursor.h
    static_assert(std::same_as<Json, nlohmann::ordered_json>);
    constructor<JsonCursor, const Json&, Json::json_pointer>();
    method<JsonCursor(const std::string&) const>(&JsonCursor::member);
    method<std::optional<JsonCursor>(const std::string&) const>(&JsonCursor::optionalMember);
    method<std::vector<std::pair<std::string, JsonCursor>>() const>(&JsonCursor::members);
    method<std::vector<JsonCursor>() const>(&JsonCursor::elements);
    method<std::vector<JsonCursor>(const std::string&) const>(&JsonCursor::elementsOf);
    method<std::string(const std::string&) const>(&JsonCursor::stringOf);
    method<void(std::initializer_list<std::string_view>) const>(&JsonCursor::allowOnly);
    method<bool(const std::string&) const>(&JsonCursor::isString);
    method<bool() const>(&JsonCursor::isNull);
    method<bool() const>(&JsonCursor::boolean);
    method<double() const>(&JsonCursor::number);
    method<std::string() const>(&JsonCursor::string);
    method<Eigen::VectorXd(Eigen::Index) const>(&JsonCursor::numbers);
    method<void(Message) const>(&JsonCursor::fail);
    function<Result<void>(std::string_view, const std::function<void(const JsonCursor&)>&)>(readJson);
    function<std::string(const Json&)>(printJson);

    // core/formats/project/project_actor.h
    constant<std::array<std::string_view, 4>>(wallKeys);
    function<Value(const Property&, const JsonCursor&)>(readValue);
    function<Json(const Property&, const Value&)>(toJson);
    function<Actor(const JsonCursor&, const EngineVersion&, const AssetReader&)>(readActor);
    function<Json(const Actor&, const EngineVersion&, AssetWriter&)>(toJson);

    // core/formats/project/project_assets.h
    constructor<AssetWriter>();
    method<std::size_t(const Shared<LightProfile>&)>(&AssetWriter::numberOf);
    method<std::size_t(const Shared<Mesh>&)>(&AssetWriter::numberOf);
    method<void(Json&) &&>(&AssetWriter::addTo);
    constructor<AssetReader, const JsonCursor&>();
    method<Shared<LightProfile>(const JsonCursor&) const>(&AssetReader::profile);
    method<Shared<Mesh>(const JsonCursor&) const>(&AssetReader::mesh);

    // core/formats/project/project_file.h
    constant<int>(projectFormatVersion);
    function<Result<Scene>(std::string_view)>(readProject);
    function<std::string(const Scene&)>(writeProject);

    // core/formats/project/project_migration.h
    function<void(Scene&)>(migrateFromFormat1);

    // core/formats/python/python_script.h
    ENUMERATORS(ScriptMode, InPlace, AsNew);
    function<T3dExport(const Scene&, const ActorIds&, ScriptMode)>(writePython);
    CALLABLE_WITH(writePython, const Scene&, const ActorIds&);

    // core/formats/python/python_text.h
    function<std::string(std::string_view)>(pythonName);
    function<std::string(std::string_view)>(pythonString);
    function<std::string(const Property&, const Value&)>(pythonValue);

    // core/formats/scene_file.h
    ENUMERATORS(SceneFormat, Project, T3d, Level, Gltf, FixtureTable);
    DERIVED_AGGREGATE(SceneFile, LoadedScene, FIELD(format, SceneFormat));
    function<Result<SceneFile>(std::string_view, const std::string&, const ProjectSettings&)>(readScene);
    function<Result<SceneFile>(const std::string&, const ProjectSettings&)>(loadScene);
    function<Result<Messages>(const Scene&, const std::string&)>(saveScene);

    // core/formats/scene_limits.h
    constant<std::size_t>(mostActorsRead);
    constant<std::size_t>(mostTableRows);
    function<Result<void>(std::string_view, const std::string&)>(checkSceneLimits);
    CALLABLE_WITH(checkSceneLimits, std::string_view);
    function<Result<void>(std::string_view)>(checkJsonNesting);
    function<Error()>(tooManyActors);
    function<Error()>(tooManyRows);
    function<Error()>(tooManyCells);
    function<Error(int)>(nestedTooDeeply);

    // core/formats/scene_output.h
    static_assert(std::same_as<Output, T3dExport>);
    AGGREGATE(OutputFormat, FIELD(key, std::string_view), FIELD(extension, std::string_view),
              FIELD(title, Message), FIELD(howToUse, Message),
              FIELD(write, Result<Output> (*)(const Scene&, const ActorIds&)), FIELD(isForEditor, bool),
              FIELD(isText, bool));
    function<std::span<const OutputFormat>()>(outputFormats);
    function<Result<const OutputFormat*>(std::string_view)>(findOutputFormat);
    function<Result<const OutputFormat*>(const std::string&)>(outputFormatFor);
    function<std::string()>(outputExtensions);
    function<std::string()>(outputFormatKeys);
    function<Result<Messages>(const Scene&, const std::string&)>(saveOutput);
    function<Result<Messages>(const Output&, const OutputFormat&, const std::string&)>(saveOutput);

    // core/formats/t3d/t3d.h
    function<Result<LoadedScene>(std::string_view, const ProjectSettings&)>(readT3d);
    function<Result<LoadedScene>(std::string_view, const ProjectSettings&,
                                 const std::function<void(ObjectNode&)>&)>(readT3d);
    AGGREGATE(T3dExport, FIELD(text, std::string), FIELD(notes, Messages), FIELD(written, ActorIds));
    function<T3dExport(const Scene&)>(writeT3d);
    function<T3dExport(const Scene&, const ActorIds&)>(writeT3d);

    // core/formats/t3d/t3d_lines.h
    AGGREGATE(T3dLine, FIELD(text, std::string), FIELD(number, int));
    constructor<T3dLineReader, std::string_view>();
    method<Result<T3dLine>()>(&T3dLineReader::next);
    method<int() const>(&T3dLineReader::lastLineNumber);

    // core/formats/t3d/t3d_syntax.h
    constant<std::size_t>(mostT3dNesting);
    function<Result<ObjectNode>(std::string_view, Messages&)>(parseT3d);
    function<std::string(const ObjectNode&, int)>(printT3dActor);

    // core/formats/unreal/actor_decoder.h
    AGGREGATE(LoadedScene, FIELD(scene, Scene), FIELD(notes, Messages));
    function<Result<LoadedScene>(ObjectNode, const ProjectSettings&)>(decodeScene);
    function<LoadedScene(ObjectNode, const ProjectSettings&)>(decodeSoundActors);

    // core/formats/unreal/actor_encoder.h
    function<ObjectNode(const Actor&, const EngineVersion&)>(encodeActor);
    function<Shared<ObjectNode>(ObjectNode, const ActorClass&)>(unmodelledPart);
    function<std::string(const Actor&)>(exportedLabel);

    // core/formats/unreal/actor_parts.h
    AGGREGATE(ActorPart, FIELD(actor, Actor), FIELD(parent, std::optional<std::size_t>));
    AGGREGATE(ActorParts, FIELD(parts, std::vector<ActorPart>), FIELD(root, std::optional<std::size_t>),
              FIELD(hasListedMesh, bool), FIELD(cut, std::optional<Brush>));
    AGGREGATE(DecodingNotes, FIELD(messages, Messages), FIELD(byActor, GroupedNotes),
              FIELD(unusedMeshes, UnusedMeshes));
    function<Message()>(socketNote);
    function<Result<ActorParts>(ObjectNode, const std::string&, const ProjectSettings&, DecodingNotes&)>(
        decodeParts);

    // core/formats/unreal/assignments.h
    constant<std::string_view>(overrideFlagPrefix);
    constant<std::array<std::pair<std::string_view, std::string_view>, 3>>(orderedKeys);
    function<std::span<const Property* const>()>(propertiesInSafeOrder);
    function<std::vector<const Property*>(const Actor&, const Actor&, const EngineVersion&)>(propertiesToSet);
    function<std::string_view(const Property&, const Actor&)>(structOf);
    function<std::string_view(const Actor&)>(componentClassOf);
    function<std::vector<Actor>(const Scene&, ActorIds, GroupedNotes&)>(actorsToCreate);

    // core/formats/unreal/brush_objects.h
    function<Result<Brush>(ObjectNode&)>(takeBrush);
    function<void(ObjectNode&, ObjectNode&, const Brush&)>(putBrush);

    // core/formats/unreal/components.h
    constant<std::string_view>(cameraRootName);
    function<bool(std::string_view)>(isEngineClass);
    function<const ActorClass*(std::string_view)>(findActorClass);
    function<bool(const ActorClass&)>(isCamera);
    function<std::optional<ActorKind>(const ObjectNode&)>(kindOfComponent);
    function<void(ObjectNode&, const ActorClass&, Messages&)>(adoptMainComponent);
    function<void(ObjectNode&, const std::string&)>(removeComponent);
    function<void(ObjectNode&)>(detach);
    function<std::string(const ObjectNode&)>(labelOf);
    function<std::string(const ObjectNode&)>(parentActorOf);
    function<void(ObjectNode&, const std::string&)>(setParentActor);
    function<void(ObjectNode&, const Transform&)>(putTransform);
    function<void(ObjectNode&)>(eraseTransform);
    constructor<ComponentTree, const ObjectNode&, const EngineVersion&>();
    method<Result<Transform>(const ObjectNode&, const std::optional<Transform>&) const>(
        &ComponentTree::worldTransformOf);
    METHOD_CALLABLE_WITH(ComponentTree, worldTransformOf, const ObjectNode&);
    method<Result<std::vector<const ObjectNode*>>(const ObjectNode&) const>(&ComponentTree::chainOf);
    method<const ObjectNode*() const>(&ComponentTree::root);
    method<bool() const>(&ComponentTree::hasRootLocation);

    // core/formats/unreal/export_rules.h
    constructor<ObjectNames>();
    method<std::string(std::string_view)>(&ObjectNames::unique);
    function<void(Actor&, const EngineVersion&, GroupedNotes&)>(makeUnitSafe);
    function<Message(const Actor&)>(whyNotSpawned);
    function<void(const Actor&, GroupedNotes&)>(noteLosses);

    // core/formats/unreal/inheritance.h
    AGGREGATE(ComponentTemplate, FIELD(lines, std::vector<ObjectLine>), FIELD(isComplete, bool));
    function<void(ObjectNode&, const ComponentTemplate&)>(inherit);
    AGGREGATE(Inheritance, FIELD(isComplete, bool), FIELD(unit, std::optional<IntensityUnit>),
              FIELD(suppliesIntensity, bool));
    function<std::optional<Inheritance>(ObjectNode&)>(takeInheritance);

    // core/formats/unreal/mesh_objects.h
    constructor<UnusedMeshes>();
    ENUMERATORS(UnusedMeshes::Reason, UnknownForm, UnreadClass, OtherSort, HiddenInGame, CutBrush, Unplaced,
                ChangedForm);
    method<void(UnusedMeshes::Reason, const std::string&)>(&UnusedMeshes::add);
    method<Messages() const>(&UnusedMeshes::sentences);
    ENUMERATORS(MeshUse, NoMesh, Usable, Listed);
    function<MeshUse(const ObjectNode&, const ObjectNode&, bool, UnusedMeshes&)>(screenMesh);
    function<Shape(const Brush&)>(shapeOf);

    // core/formats/unreal/object_properties.h
    function<Result<std::bitset<mostProperties>>(ObjectNode&, Home, Actor&, Messages&)>(takeProperties);
    function<Result<void>(ObjectNode&, Actor&, const ProjectSettings&)>(takeSettings);
    function<void(ObjectNode&, Home, const Actor&, const EngineVersion&)>(putProperties);
    function<void(ObjectNode&, const Actor&)>(putSettings);
    function<tl::unexpected<Error>(const ObjectLine&, const Error&)>(failureOn);

    // core/formats/unreal/value_text.h
    function<Result<Value>(const Property&, std::string_view, const Value&)>(parseEngineValue);
    CALLABLE_WITH(parseEngineValue, const Property&, std::string_view);
    function<std::string(const Property&, const Value&)>(formatEngineValue);
    function<Result<bool>(std::string_view)>(parseEngineSwitch);
    function<std::string(const Vec3&)>(formatEngineVector);
    function<Result<std::vector<ObjectLine>>(std::string_view)>(splitStruct);
    function<std::string(const std::vector<ObjectLine>&)>(joinStruct);
    function<bool(std::string_view, const std::function<bool(std::size_t)>&)>(scanOutsideQuotes);
    function<std::string(std::string_view)>(unquoted);
    function<std::string(const ObjectNode&, std::string_view)>(stringOf);
    function<bool(const ObjectNode&, std::string_view)>(isSwitchedOn);
    function<std::string(std::string_view)>(safeForEngine);
    function<std::string(std::string_view)>(quotedForEngine);
    function<std::string(std::string_view)>(referencedPath);
    function<std::string(std::string_view)>(referencedName);
    function<std::string(std::string_view)>(withOldStyleReferences);

    // core/formats/uproject/blueprint_library.h
    constructor<BlueprintLibrary, ProjectContent&>();
    method<void(ObjectNode&)>(&BlueprintLibrary::fillIn);
    method<Messages() const>(&BlueprintLibrary::notes);

    // core/formats/uproject/level_reader.h
    static_assert(std::same_as<Progress, std::function<bool(std::size_t, std::size_t)>>);
    AGGREGATE(LevelObjects, FIELD(root, ObjectNode), FIELD(level, std::string), FIELD(notes, Messages));
    function<Result<LevelObjects>(const Package&, ProjectContent&, const Progress&)>(readLevel);

    // core/formats/uproject/placement.h
    function<void(std::vector<ObjectNode>&, const Transform&, GroupedNotes&)>(placeInWorld);
    function<std::optional<Transform>(const ObjectNode&)>(placeOf);

    // core/formats/uproject/project_content.h
    AGGREGATE(Asset, FIELD(package, Package), FIELD(name, std::string));
    constructor<ProjectContent, std::optional<UnrealProject>>();
    method<const std::optional<UnrealProject>&() const>(&ProjectContent::project);
    method<WatchedFiles&()>(&ProjectContent::watched);
    method<const std::optional<Release>&() const>(&ProjectContent::newestRelease);
    method<Result<Asset>(std::string, std::string_view)>(&ProjectContent::follow);
    method<Result<Package>(const std::string&)>(&ProjectContent::openFile);
    method<Result<Package>(std::string, const std::string&)>(&ProjectContent::openBytes);
    method<std::vector<std::string>(const std::string&, std::string_view)>(&ProjectContent::externalFiles);

    // core/formats/uproject/reloading.h
    function<bool(const Scene&, const Scene&)>(hasEditsTo);
    function<void(const Scene&, const Scene&, Scene&, ActorIds&)>(takeReloaded);

    // core/formats/uproject/settings_search.h
    AGGREGATE(FoundSettings, FIELD(settings, SourcedSettings), FIELD(isEngineAssumed, bool),
              FIELD(isIniAssumed, bool));
    function<Result<FoundSettings>(ProjectContent&, const ProjectSettings&, Messages&)>(findSettings);

    // core/formats/uproject/stock_mesh_check.h
    function<void(LoadedScene&, ProjectContent&)>(checkStockMeshes);

    // core/formats/uproject/unreal_project.h
    AGGREGATE(UnrealProject, FIELD(file, std::string), FIELD(folder, std::string),
              FIELD(engineAssociation, std::string),
              FIELD(contentFolders, std::map<std::string, std::string>));
    method<std::string() const>(&UnrealProject::name);
    method<std::string() const>(&UnrealProject::iniFile);
    AGGREGATE(Level, FIELD(package, std::string), FIELD(file, std::string));
    function<Result<UnrealProject>(const std::string&)>(openUnrealProject);
    function<Result<std::optional<UnrealProject>>(const std::string&)>(findProjectAbove);
    function<std::vector<Level>(const UnrealProject&)>(levelsOf);
    function<Result<Level>(const UnrealProject&, const std::vector<Level>&, const std::string&)>(findLevel);
    function<std::string(const UnrealProject&, std::string_view, std::string_view)>(fileOfPackage);
    function<std::string(const UnrealProject&, const std::string&)>(packageOfFile);
    function<std::vector<std::string>(const std::string&, std::string_view, int)>(filesIn);
    function<std::string(const std::string&)>(shortNameOf);
    function<std::string(const std::filesystem::path&)>(fromPath);

    // core/formats/uproject/watched_files.h
    constructor<WatchedFiles>();
    method<void(const std::string&)>(&WatchedFiles::add);
    method<WatchedFiles() const>(&WatchedFiles::now);
    static_assert(std::equality_comparable<WatchedFiles>);
}

} // namespace luxbench::test::released
