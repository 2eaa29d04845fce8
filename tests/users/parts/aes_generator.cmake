user_test(aes_generator aes_generator.circuits)
