// The templates of release 0.2.0, each with arguments that it took. Frozen: mend core/released, not this.
#include "core/base/shared.h"
#include "core/engine/exposure_settings.h"
#include "core/engine/light.h"
#include "core/formats/gltf/gltf_model.h"
#include "core/formats/image/image_file.h"
#include "core/formats/package/byte_reader.h"
#include "core/formats/project/json_cursor.h"
#include "core/formats/project/project_actor.h"
#include "core/scene/property_rows.h"
#include "core/solver/direct/batch.h"
#include "tests/released/promises.h"

namespace luxbench::test::released {

void templatePromises()
{
    // core/base/message.h
    method<Message(int) const, Message>(&Message::arg);
    method<Message(Lux) const, Message>(&Message::arg);

    // core/base/quantity.h
    quantity<Quantity<struct OwnTag>>();

    // core/base/result.h
    static_assert(std::same_as<Result<int>, tl::expected<int, Error>>);
    function<tl::unexpected<Error>(const Result<int>&)>(failure);
    function<Result<int>(Result<int>, const std::string&)>(inFile);

    // core/base/shared.h
    static_assert(std::regular<Shared<int>>);
    constructor<Shared<int>, int>();
    method<bool() const>(&Shared<int>::operator bool);
    method<const int&() const>(&Shared<int>::operator*);
    method<const int*() const>(&Shared<int>::operator->);
    method<const int*() const>(&Shared<int>::get);

    // core/engine/exposure_settings.h
    static_assert(std::regular<PerExposureField<int>>);
    method<int&(ExposureField)>(&PerExposureField<int>::operator[]);
    method<const int&(ExposureField) const>(&PerExposureField<int>::operator[]);

    // core/engine/light.h
    function<unsigned(const Light&)>(channelsOf);

    // core/formats/gltf/gltf_model.h
    function<Result<const int*>(const std::vector<int>&, int, std::string_view)>(gltfItem);

    // core/formats/image/image_file.h
    constructor<Image<int>>();
    constructor<Image<int>, int, int>();
    member<int>(&Image<int>::width);
    member<int>(&Image<int>::height);
    member<std::vector<int>>(&Image<int>::pixels);
    method<std::size_t(int, int) const>(&Image<int>::indexOf);
    method<const int&(int, int) const>(&Image<int>::at);

    // core/formats/package/byte_reader.h
    method<int()>(&ByteReader::read<int>);
    function<Result<int>(int (*)())>(unlessDamaged);

    // core/formats/project/json_cursor.h
    function<int(Result<int>, const JsonCursor&)>(orFail);

    // core/formats/project/project_actor.h
    function<Json(const Vec3&)>(listOf);

    // core/scene/property_rows.h
    function<unsigned(ActorKind, ActorKind)>(kindsOf);
    static_assert(Stored<double>::type == ValueType::Number && Stored<Lux>::type == ValueType::Number &&
                  Stored<ActorKind>::type == ValueType::Choice && Stored<Srgb8>::type == ValueType::Colour &&
                  Stored<Rotator>::type == ValueType::Triple);
    function<Value(const double&)>(Stored<double>::wrap);
    function<double(const Value&)>(Stored<double>::unwrap);
    method<PropertyRow(bool Light::*, std::string_view, std::string_view, std::string_view), PropertyRows>(
        &PropertyRows::add);
    function<void(PropertyRows&, const std::array<std::string_view, 3>&)>(addChannelRows<Light>);

    // core/solver/direct/batch.h
    using Visit = void (*)(std::size_t, std::size_t);
    method<void(const Grid&, const Visit&) const>(&Tile::forEachCell<Visit>);
}

} // namespace luxbench::test::released
