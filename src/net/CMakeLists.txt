arkanum_layer(net PUBLIC ark_room PRIVATE Boost::headers sodium::sodium Threads::Threads)
# Its time goes on system calls, and Beast compiles far more slowly at -O2.
target_compile_options(ark_net PRIVATE $<$<CONFIG:Release>:-O1>)
