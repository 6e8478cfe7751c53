#include "ui/draw/theme.hpp"

namespace ark::ui {
namespace {

enum Basic : Ink { black, red, green, yellow, blue, magenta, cyan, white };
constexpr Ink bright_white = 15;

struct Shades {
    Ink near;
    Ink far;
    Ink remembered;
    Ink tint;
};
using ShadeTable = std::array<Shades, names_of<Colour>.size()>;

// In the order of Colour: white, silver, grey, slate; red to yellow; sand, brown; the greens; the blues; violet, pink.
constexpr ShadeTable on_dark{{
    {231, 253, 245, 239}, {252, 249, 243, 238}, {247, 244, 240, 237}, {146, 103, 60, 237}, {203, 167, 95, 52},
    {197, 161, 95, 52},   {208, 172, 94, 52},   {214, 178, 94, 58},   {227, 185, 101, 58}, {223, 180, 101, 237},
    {173, 137, 95, 236},  {155, 113, 65, 22},   {77, 71, 65, 22},     {107, 65, 240, 22},  {43, 37, 66, 23},
    {87, 80, 66, 23},     {117, 110, 60, 24},   {75, 68, 60, 17},     {105, 62, 60, 17},   {177, 134, 96, 53},
    {218, 175, 96, 53},
}};
constexpr ShadeTable on_light{{
    {16, 235, 245, 251},  {236, 239, 246, 252}, {241, 243, 248, 253}, {60, 60, 146, 253},   {160, 160, 174, 224},
    {125, 125, 175, 224}, {166, 166, 180, 223}, {130, 130, 180, 223}, {136, 136, 144, 229}, {94, 101, 144, 230},
    {94, 95, 138, 187},   {64, 64, 108, 193},   {28, 28, 108, 194},   {58, 65, 108, 151},   {30, 30, 109, 195},
    {31, 31, 109, 195},   {25, 32, 110, 153},   {20, 26, 110, 153},   {55, 61, 146, 189},   {91, 97, 140, 225},
    {162, 168, 181, 225},
}};
// Reds lean to orange and greens to blue, so that no meaning rests on telling red from green.
constexpr ShadeTable for_colour_blind{{
    {231, 253, 245, 239}, {252, 249, 243, 238}, {247, 244, 240, 237}, {146, 103, 60, 237}, {208, 166, 94, 94},
    {202, 166, 94, 94},   {214, 172, 94, 94},   {220, 178, 101, 58},  {228, 186, 101, 58}, {223, 180, 101, 237},
    {180, 137, 101, 236}, {159, 116, 66, 23},   {80, 73, 66, 23},     {109, 66, 240, 23},  {44, 37, 66, 23},
    {123, 80, 66, 24},    {117, 110, 60, 24},   {33, 26, 60, 17},     {105, 62, 60, 17},   {183, 140, 96, 53},
    {225, 182, 96, 53},
}};

// Pure blue is too dark to read on black, and yellow or cyan too pale on white.
using BasicTable = std::array<Ink, names_of<Colour>.size()>;
constexpr BasicTable basic_on_dark{white, white, white, white, red,  red,  yellow, yellow,  yellow,  yellow, yellow,
                                   green, green, green, cyan,  cyan, cyan, cyan,   magenta, magenta, magenta};
constexpr BasicTable basic_on_light{black, black, black, black, red,  red,  red,  magenta, magenta, black,  black,
                                    green, green, green, blue,  blue, blue, blue, blue,    magenta, magenta};

constexpr Style bold(Style style) {
    style.bold = true;
    return style;
}

constexpr Signs unicode_signs{U'─', U'│', U'╭', U'╮', U'╰', U'╯', U'▲', U'▼', U'›', U'×', U'¿'};
constexpr Signs ascii_signs{U'-', U'|', U'+', U'+', U'+', U'+', U'^', U'v', U'>', U'X', U'?'};

}  // namespace

Theme::Theme(ThemeName name, ColourDepth depth, GlyphSet glyphs)
    : depth_(name == ThemeName::monochrome ? ColourDepth::none : depth), unicode_(glyphs == GlyphSet::unicode) {
    if (depth_ == ColourDepth::none) pick_attributes();
    else if (depth == ColourDepth::basic) pick_basic(name);
    else mix_shades(name);
}

Style Theme::operator[](text::Tone tone) const {
    constexpr std::array roles{Role::plain, Role::quiet, Role::good, Role::bad, Role::danger, Role::loot, Role::story};
    static_assert(roles.size() == names_of<text::Tone>.size());
    return (*this)[roles[index(tone)]];
}

const Signs& Theme::signs() const { return unicode_ ? unicode_signs : ascii_signs; }

bool Theme::bears_bold(Ink ink) const {
    return depth_ != ColourDepth::basic || !pale_ || (ink != black && ink != green);
}

void Theme::mix_shades(ThemeName name) {
    const bool light = name == ThemeName::light;
    const bool safe = name == ThemeName::colour_blind;
    const auto pick = [&](Ink if_dark, Ink if_light) { return light ? if_light : if_dark; };
    const Ink paper = pick(16, 231);
    const ShadeTable& dark_table = safe ? for_colour_blind : on_dark;
    const ShadeTable& table = light ? on_light : dark_table;

    for (std::size_t colour = 0; colour < table.size(); ++colour) {
        inks_[index(Light::near)][colour] = {table[colour].near, paper};
        inks_[index(Light::far)][colour] = {table[colour].far, paper};
        inks_[index(Light::remembered)][colour] = {table[colour].remembered, paper};
        tints_[colour] = table[colour].tint;
        hues_[colour] = rgb_of(dark_table[colour].near);
    }
    pale_ = light;

    const Ink bright = pick(231, 16);
    set(Role::plain, (*this)[Colour::silver]);
    set(Role::quiet, {pick(246, 241), paper});
    set(Role::faint, {pick(242, 245), paper});
    set(Role::title, bold((*this)[Colour::amber]));
    set(Role::key, (*this)[Colour::amber]);
    set(Role::border, {pick(60, 103), paper});
    set(Role::selected, {bright, pick(238, 189)});
    set(Role::good, (*this)[Colour::green]);
    set(Role::bad, (*this)[Colour::red]);
    set(Role::danger, bold((*this)[Colour::orange]));
    set(Role::loot, (*this)[Colour::sky]);
    set(Role::story, (*this)[Colour::sand]);
    set(Role::health_bar, {bright, safe ? Ink{30} : pick(28, 151)});
    set(Role::mana_bar, {bright, pick(25, 153)});
    set(Role::low_bar, bold({231, safe ? Ink{166} : Ink{160}}));
    set(Role::foe_bar, {bright, safe ? Ink{94} : pick(52, 217)});
    set(Role::friend_bar, {bright, pick(23, 152)});
    set(Role::empty_bar, {pick(252, 236), pick(235, 254)});
    set(Role::hero, {pick(bright_white, 16), paper});
    set(Role::threat, bold({231, safe ? Ink{166} : Ink{160}}));
    set(Role::aim, {bright, pick(25, 117)});
    set(Role::cursor, bold({16, 220}));
}

void Theme::pick_basic(ThemeName name) {
    pick_attributes();
    const bool light = name == ThemeName::light;
    const Ink paper = light ? white : black;
    pale_ = light;
    backdrop_ = {.ink = light ? cyan : blue, .paper = paper, .dim = true};
    const BasicTable& table = light ? basic_on_light : basic_on_dark;
    for (auto& inks : inks_) {
        for (std::size_t colour = 0; colour < table.size(); ++colour) {
            const bool recolour = name == ThemeName::colour_blind && table[colour] == green;
            inks[colour].ink = recolour ? Ink{cyan} : table[colour];
            inks[colour].paper = paper;
            if (!bears_bold(inks[colour].ink)) inks[colour].bold = false;
        }
    }
    tints_.fill(paper);

    for (Style& style : roles_) {
        style.ink = (*this)[Colour::white].ink;
        style.paper = paper;
    }
    constexpr auto coloured = std::to_array<std::pair<Role, Colour>>({
        {Role::title, Colour::amber},
        {Role::key, Colour::amber},
        {Role::good, Colour::green},
        {Role::bad, Colour::red},
        {Role::danger, Colour::orange},
        {Role::loot, Colour::sky},
        {Role::health_bar, Colour::green},
        {Role::mana_bar, Colour::sky},
        {Role::friend_bar, Colour::green},
        {Role::aim, Colour::sky},
        {Role::cursor, Colour::amber},
    });
    for (const auto& [role, colour] : coloured) roles_[index(role)].ink = (*this)[colour].ink;
    for (Style& style : roles_) style.bold = style.bold && bears_bold(style.ink);
    for (const Role role : {Role::low_bar, Role::foe_bar, Role::threat}) set(role, bold({white, red}));
}

void Theme::pick_attributes() {
    tints_.fill(default_ink);
    inks_[index(Light::near)].fill({.bold = true});
    inks_[index(Light::remembered)].fill({.dim = true});
    for (const Role role : {Role::title, Role::key, Role::danger, Role::hero}) set(role, {.bold = true});
    for (const Role role :
         {Role::selected, Role::health_bar, Role::mana_bar, Role::foe_bar, Role::friend_bar, Role::aim})
        set(role, {.reverse = true});
    for (const Role role : {Role::low_bar, Role::cursor}) set(role, {.bold = true, .reverse = true});
    set(Role::threat, {.bold = true, .reverse = true, .underline = true});
    set(Role::faint, {.dim = true});
}

}  // namespace ark::ui
