arkanum_test(script ark_script)
