# Puts the functions that a solo game runs side by side. The kernel maps a program in pieces of 64 KB or more, so
# while they lie scattered, a start maps nearly all of it. link_order.txt has the beginnings of their names, and
# `./run order` writes it anew. One that has been renamed since just stays where it was.
function(arkanum_order_functions target)
  set(list ${PROJECT_SOURCE_DIR}/cmake/link_order.txt)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/link_order.ld)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
  file(STRINGS ${list} names)
  list(TRANSFORM names REPLACE "^.+$" "*(.text.\\0*)")
  list(JOIN names "\n" sections)
  # Likewise the constants of what a solo game without packs does not run are kept apart.
  set(seldom ark_bots ark_content ark_net ark_room ark_script ark_sim sodium z)
  list(TRANSFORM seldom REPLACE "^.+$" "*lib\\0.a:*(.rodata .rodata.*)")
  list(JOIN seldom "\n" seldom)
  # It takes all the other code too, since Valgrind cannot read a program that has two sections for it.
  file(CONFIGURE OUTPUT ${script} @ONLY CONTENT "SECTIONS { .text : {
*(.text.startup .text.startup.*)
*crt*.o(.text) *libtinfo.a:*(.text)
@sections@
*(.text)
*(.text.unlikely .text.unlikely.*)
*(.text.*)
} } INSERT BEFORE .fini;
SECTIONS { .rodata.seldom : {
@seldom@
} } INSERT AFTER .rodata;
")

  # The gold linker takes no such script.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-T;${script}" ARKANUM_LINKER_ORDERS)
  if(ARKANUM_LINKER_ORDERS)
    target_link_options(${target} PRIVATE -T ${script})
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
  endif()
endfunction()
