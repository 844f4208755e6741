#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

// The words in which this folder restates a release's headers. A broken promise fails to compile or to link.
// Anything may be added: a function, an overload, a member at the end, an enumerator at the end.
namespace luxbench::test::released {

void basePromises();
void photometryPromises();
void enginePromises();
void scenePromises();
void formatsPromises();
void solverPromises();
void meteringPromises();
void sizingPromises();
void migrationPromises();
void reviewPromises();
void templatePromises();

/// Makes the linker look for it, however much is optimised.
template <class Address>
void require(Address address)
{
    [[maybe_unused]] const volatile Address required = address;
}

template <class Signature>
void function(Signature* address)
{
    require(address);
}

template <class Signature, class Class>
void method(Signature Class::* address)
{
    require(address);
}

template <class Type, class Class>
void member(Type Class::*)
{
}

template <class Type, std::same_as<Type> Actual>
void constant(const Actual& value)
{
    require(&value);
}

template <class Class, class... Parameters>
void constructor()
{
    require(+[](Parameters... arguments) { return Class(std::forward<Parameters>(arguments)...); });
}

template <class Unit>
void quantity()
{
    constexpr Unit two(2.0);
    static_assert(std::regular<Unit> && !std::convertible_to<double, Unit>);
    static_assert(Unit() < two && (Unit() += two) == two);
    static_assert((two + two - two).value() == 2.0 && two * 4.0 / 2.0 / two == 2.0);
}

template <class Enumeration>
constexpr int numberOf(Enumeration enumerator)
{
    return static_cast<int>(enumerator);
}

template <class... Enumerators>
constexpr bool countFromZero(Enumerators... enumerators)
{
    int next = 0;
    return ((numberOf(enumerators) == next++) && ...);
}

template <class Type, std::same_as<Type> Actual>
struct Field {
    using Value = Type;
    /// Has the size of the member, even of a reference.
    struct Slot {
        Type value;
    };
    std::size_t offset;
};

/// Whether no other member stands between these.
template <class First, class... Others>
constexpr bool areAdjacent(First first, Others... others)
{
    std::size_t end = first.offset + sizeof(typename First::Slot);
    [[maybe_unused]] const auto follows = [&end]<class Next>(Next next) {
        const std::size_t gap = next.offset - end;
        end = next.offset + sizeof(typename Next::Slot);
        return gap < alignof(typename Next::Slot);
    };
    return (follows(others) && ...);
}

template <class Aggregate, class... Values>
concept TakesInBraces = std::is_aggregate_v<Aggregate> && requires { Aggregate{std::declval<Values>()...}; };

template <class Aggregate, class First, class... Others>
constexpr bool beginsWith(First first, Others... others)
{
    return first.offset == 0 && areAdjacent(first, others...) &&
           TakesInBraces<Aggregate, typename First::Value, typename Others::Value...>;
}

template <class Aggregate, class Base, class... Fields>
constexpr bool extends(Fields... fields)
{
    return std::derived_from<Aggregate, Base> && areAdjacent(fields...) &&
           TakesInBraces<Aggregate, Base, typename Fields::Value...>;
}

template <class... Arguments, class Call>
constexpr bool takes(Call)
{
    return std::invocable<Call, Arguments...>;
}

} // namespace luxbench::test::released

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

/// The first enumerators, in order.
#define ENUMERATORS(Enumeration, ...)                                                                        \
    {                                                                                                        \
        using enum Enumeration;                                                                              \
        static_assert(countFromZero(__VA_ARGS__));                                                           \
    }

/// The first members, in order, so that braces with or without their names mean what they did.
#define AGGREGATE(Name, ...)                                                                                 \
    {                                                                                                        \
        using Aggregate = Name;                                                                              \
        static_assert(beginsWith<Aggregate>(__VA_ARGS__));                                                   \
    }

#define DERIVED_AGGREGATE(Name, Base, ...)                                                                   \
    {                                                                                                        \
        using Aggregate = Name;                                                                              \
        static_assert(extends<Aggregate, Base>(__VA_ARGS__));                                                \
    }

#define FIELD(name, ...)                                                                                     \
    Field<__VA_ARGS__, decltype(Aggregate::name)>                                                            \
    {                                                                                                        \
        offsetof(Aggregate, name)                                                                            \
    }

/// The parameters after these have defaults.
#define CALLABLE_WITH(name, ...)                                                                             \
    static_assert(takes<__VA_ARGS__>(                                                                        \
        []<class... Given>(Given&&...) -> decltype(void(name(std::declval<Given>()...))) {}))

#define METHOD_CALLABLE_WITH(Class, name, ...)                                                               \
    static_assert(takes<Class & __VA_OPT__(, ) __VA_ARGS__>(                                                 \
        []<class... Given>(auto& object,                                                                     \
                           Given&&...) -> decltype(void(object.name(std::declval<Given>()...))) {}))

// NOLINTEND(bugprone-macro-parentheses)
