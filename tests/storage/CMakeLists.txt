arkanum_test(storage ark_storage ark_builtin Threads::Threads)
