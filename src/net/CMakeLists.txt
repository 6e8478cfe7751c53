arkanum_layer(net PUBLIC ark_room PRIVATE Boost::headers sodium::sodium Threads::Threads)
# Its time goes on system calls, and Beast compiles far more slowly at -O2.
target_compile_options(ark_net PRIVATE $<$<CONFIG:Release>:-O1>)

# It has the system's libcurl, shared, so that it gets the system's security updates and the game loads none of it.
find_package(CURL REQUIRED)
add_executable(arkanum-https https/https_main.cpp https/dialogue.cpp)
target_include_directories(arkanum-https PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(arkanum-https PRIVATE CURL::libcurl)
