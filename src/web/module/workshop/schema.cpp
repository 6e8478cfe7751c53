#include "web/module/workshop/schema.hpp"

#include "base/field_walk.hpp"
#include "content/content.hpp"
#include "content/programs/game_library.hpp"

namespace ark::web {
namespace {

// Each struct is written once, and named by its place in the list of them.
class SchemaWriter {
public:
    explicit SchemaWriter(JsonWriter& json) : json_(json) {}

    template <class T>
    std::int64_t number_of() {
        const Writer writer = &SchemaWriter::write_fields<T>;
        const void* const name = &T::field_names;
        const auto known = std::ranges::find(structs_, name, &Struct::name);
        if (known != structs_.end()) return known - structs_.begin();
        structs_.push_back({name, writer});
        return std::ssize(structs_) - 1;
    }

    void write_structs() {
        json_.list([this] {
            // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
            for (std::size_t i = 0; i < structs_.size(); ++i) json_.object([&] { (this->*structs_[i].write)(); });
        });
    }

    template <class... Kinds>
    void write_effects(std::type_identity<std::variant<Kinds...>> /*all*/) {
        (json_.key(Kinds::tag).number(number_of<Kinds>()), ...);
    }

private:
    using Writer = void (SchemaWriter::*)();
    struct Struct {
        const void* name;
        Writer write;
    };

    template <class T>
    void write_fields() {
        static const T example{};
        for_each_field(example, [this]<class Field>(std::string_view name, const Field& /*field*/) {
            if constexpr (requires { Field::inlined; }) this->write_fields<Field>();
            else if (name != "key") json_.key(name).object([this] { this->write_type<Field>(); });
        });
    }

    template <class E>
    void write_words(std::type_identity<EnumSet<E>> /*set*/) {
        json_.key("words").texts(names_of<E>);
    }
    template <class Def>
    void write_table(std::type_identity<Id<Def>> /*id*/) {
        json_.key("ids").word(Def::table);
    }

    // A list is described as one of its entries.
    template <class T>
    void write_type() {
        if constexpr (is_a<T, std::vector> || is_a<T, LazyList> || Optional<T>) write_type<typename T::value_type>();
        else if constexpr (NamedEnum<T>) json_.key("words").texts(names_of<T>);
        else if constexpr (is_a<T, EnumSet>) write_words(std::type_identity<T>{});
        else if constexpr (is_a<T, Id>) write_table(std::type_identity<T>{});
        else if constexpr (std::is_same_v<T, bool>) json_.key("flag").flag(true);
        else if constexpr (std::is_same_v<T, EffectKind>) json_.key("effect").flag(true);
        else if constexpr (std::is_same_v<T, TextKey>) json_.key("ids").word("message");
        else if constexpr (std::is_same_v<T, PictureName>) json_.key("ids").word(name_of(AssetKind::picture));
        else if constexpr (std::is_same_v<T, SoundName>) json_.key("ids").word(name_of(AssetKind::sound));
        else if constexpr (std::is_same_v<T, Legend>) json_.key("each").number(number_of<T>());
        else if constexpr (HasFields<T> && !is_one_of<T, Range, Drawing, Affliction>)
            json_.key("struct").number(number_of<T>());
    }

    JsonWriter& json_;
    std::vector<Struct> structs_;
};

}  // namespace

void write_schema(JsonWriter& json) {
    static const Content content;
    SchemaWriter writer(json);
    json.key("tables").object([&] {
        const auto write = [&]<class Def>(std::string_view, const Table<Def>&) {
            json.key(Def::table).number(writer.number_of<Def>());
        };
        for_each_field(content, Overloaded{write, [](std::string_view, const auto&) {}});
    });
    json.key("effects").object([&] { writer.write_effects(std::type_identity<EffectKind>{}); });
    json.key("structs");
    writer.write_structs();
    json.key("hooks").list(programs::hook_forms(), [&](const script::HookForm& hook) { json.text(hook.event); });
}

}  // namespace ark::web
