arkanum_layer(text PUBLIC ark_rules PRIVATE ICU::i18n ICU::uc ICU::data)
