arkanum_test(app ark_app)
