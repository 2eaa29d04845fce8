# The stored seed, with power cut at every write. See cut_everywhere for the depths.
mcv_size(again twice)
user_test(example.seed_store.host seed_store.on_host ${sized})
mcv_size(sample again)
user_test(example.seed_store.avr seed_store.on_avr ${sized})
