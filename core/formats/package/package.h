#pragma once

#include "core/base/result.h"

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The tables of an uncooked .umap or .uasset. The layout and its evidence: docs/unreal-projects.md.
namespace luxbench {

class ByteReader;

/// The editor that saved a package.
struct Release {
    int major = 0;
    int minor = 0;
    bool isInferred = false; ///< From the file version, where the editor left no stamp.

    [[nodiscard]] std::string name() const { return std::to_string(major) + "." + std::to_string(minor); }
    [[nodiscard]] bool isOlderThan(const Release& other) const
    {
        return std::pair(major, minor) < std::pair(other.major, other.minor);
    }
};

/// The package's file versions at which the layout changes.
enum class FileVersion : std::int32_t {
    None = 0,
    OldestAsset = 382, // Starter Content's meshes are 397 until someone saves them.
    StringAssetTable = 384,
    StructTagGuid = 441,
    CompatibleRelease = 444,
    GatheredText = 459,
    ExportAssetFlag = 485,
    Oldest = 490, // Starter Content still ships Blueprints of this version.
    ArrayInnerTag = 500,
    TagGuid = 503,
    NameHashes = 504,
    PreloadDependencies = 507,
    ExportTemplate = 508,
    SetAndMapTypes = 509,
    SearchableNames = 510,
    LongExportSizes = 511,
    SoftPathHasName = 514,
    LocalisationId = 516,
    PersistentGuid = 518,
    ImportPackageName = 520,
    NewestOfUe4 = 522,
    OldestOfUe5 = 1000,
    ExportNameCount = 1001,
    Trailer = 1002,
    OptionalImports = 1003,
    DoubleVectors = 1004,
    NoExportGuid = 1005,
    InheritedExportFlag = 1006,
    SoftPathHasTwoNames = 1007,
    SoftPathList = 1008,
    ScriptOffsets = 1010,
    TagExtensions = 1011,
    TagTypeTree = 1012,
    MetadataOffset = 1014,
    CellTables = 1015,
    SavedHash = 1016,
    ImportHierarchies = 1018,
    Newest = 1018,
};

/// The parts of the engine that count their own changes of layout.
enum class CustomVersion { Editor, Enterprise, FortniteMain, FortniteRelease, Rendering, Core, Framework };

/// Where the rest of a package lies, from its start. Not yet checked against its size; 0 for none.
struct PackageOffsets {
    std::int64_t thumbnails = 0;
    std::int64_t bulkData = 0;
    std::int64_t trailer = 0;
};

/// Positive for an object in this package, negative for one in another, and 0 for none.
using ObjectIndex = std::int32_t;

struct PackageObject {
    std::string name;
    ObjectIndex outer = 0;
    // Only for an object in this package:
    ObjectIndex classIndex = 0;
    ObjectIndex super = 0;
    std::size_t dataOffset = 0;
    std::size_t dataSize = 0;
    std::vector<ObjectIndex> inner;
};

/// Every index that it holds is in range, and no object is its own outer.
class Package {
public:
    /// Names a cooked package, a Git LFS pointer, an unknown version and damage as such.
    /// `name` is the one that the file's place gives it, such as /Game/Maps/Hall, if that is known.
    static Result<Package> read(std::string bytes, std::string name = {});

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Release& savedBy() const { return savedBy_; }
    [[nodiscard]] bool has(FileVersion change) const { return version_ >= change; }
    [[nodiscard]] std::size_t byteCount() const { return bytes_.size(); }
    /// -1 for one that it does not list.
    [[nodiscard]] int versionOf(CustomVersion part) const;
    [[nodiscard]] const PackageOffsets& offsets() const { return offsets_; }
    /// From there to the file's end. Throws Damage.
    [[nodiscard]] ByteReader readerAt(std::int64_t offset) const;

    /// 1 and up.
    [[nodiscard]] std::vector<ObjectIndex> ownObjects() const;
    [[nodiscard]] const PackageObject& object(ObjectIndex index) const;
    /// "/Game/A.A:Inner.Innermost"; empty for 0.
    [[nodiscard]] std::string pathOf(ObjectIndex index) const;
    /// Without its package.
    [[nodiscard]] std::string classNameOf(ObjectIndex index) const;
    /// "/Script/Engine.PointLight"
    [[nodiscard]] std::string classPathOf(ObjectIndex index) const;
    /// Our own object of that name directly in `outer`, or at the top for 0. Gives 0 if there is none.
    [[nodiscard]] ObjectIndex find(ObjectIndex outer, std::string_view name) const;
    [[nodiscard]] std::string_view dataOf(ObjectIndex index) const;

    // Each throws Damage.
    std::string readName(ByteReader& reader) const;
    ObjectIndex readIndex(ByteReader& reader) const;
    std::string readSoftPath(ByteReader& reader) const;

private:
    friend class PackageReader;

    std::string bytes_;
    std::string name_;
    Release savedBy_;
    FileVersion version_ = FileVersion::Oldest;
    std::map<CustomVersion, int> customVersions_;
    PackageOffsets offsets_;
    std::vector<std::string> names_;
    std::vector<std::string> softPaths_;
    std::vector<PackageObject> imports_;
    std::vector<std::string> importClasses_;
    std::vector<PackageObject> exports_;
};

/// Whether the bytes are what Git LFS leaves in place of a file.
bool isLfsPointer(std::string_view bytes);

/// Whether the bytes are a package, or the pointer that Git LFS leaves in place of a file.
bool looksLikePackage(std::string_view bytes);

} // namespace luxbench
