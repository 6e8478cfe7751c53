arkanum_layer(text PUBLIC ark_rules)
arkanum_without_exceptions(text)
arkanum_icu_tables(text plural_tables language/plural_tables_main.cpp)
