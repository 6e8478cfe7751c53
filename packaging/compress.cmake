# Compresses the .deb again, with a window that spans all of it. The game, the server and the browser's module share
# much of their code and all of their content, which lies further apart than CPack's window reaches.
foreach(package ${CPACK_PACKAGE_FILES})
  set(unpacked ${package}.unpacked)
  execute_process(COMMAND dpkg-deb --raw-extract ${package} ${unpacked} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND dpkg-deb --build --root-owner-group -Zxz -z8 -Sextreme ${unpacked} ${package}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE_RECURSE ${unpacked})
endforeach()
