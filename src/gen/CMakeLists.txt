arkanum_layer(gen PUBLIC ark_world ark_content)
