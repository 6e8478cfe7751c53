include(GNUInstallDirs)

# The program looks for its packs in ../share/arkanum from where it is, so the prefix can be moved.
install(TARGETS arkanum DESTINATION bin)
install(TARGETS arkanum-https DESTINATION libexec/arkanum)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/packs DESTINATION share/arkanum)
# Once `./run web` has built it. What is compressed already would double the package, and the server compresses.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web DESTINATION share/arkanum OPTIONAL PATTERN *.br EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

# It links SQLite as a shared library, which so becomes a dependency of the package.
if(TARGET arkanum-server)
  install(TARGETS arkanum-server DESTINATION bin)
  install(FILES arkanum-server.service DESTINATION lib/systemd/system)
  install(FILES nginx.conf DESTINATION share/arkanum)
endif()

configure_file(arkanum.6 arkanum.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/arkanum.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES arkanum.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME arkanum)
install(FILES arkanum.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Under /usr, which is where the .deb goes, Debian's zsh reads another folder than everyone else's.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${CMAKE_CURRENT_SOURCE_DIR}/arkanum.zsh\" RENAME _arkanum
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")

# The libraries whose code or data is inside the program, with the notices of the very packages that it was built from.
set(libraries boost:libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev cli11:libcli11-dev fmt:libfmt-dev
              gcc-runtime:libstdc++6 icu:libicu-dev libsodium:libsodium-dev ncurses:libncurses-dev
              minizip:libminizip-dev qrcodegen:libqrcodegen-dev
              nlohmann-json:nlohmann-json3-dev tomlplusplus:libtomlplusplus-dev xxhash:libxxhash-dev zlib:zlib1g-dev)
foreach(library ${libraries})
  string(REGEX MATCH "(.+):(.+)" library ${library})
  set(notice /usr/share/doc/${CMAKE_MATCH_2}/copyright)
  if(EXISTS ${notice})
    file(REAL_PATH ${notice} notice)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${CMAKE_MATCH_1}.txt)
  else()
    # Without it the game can still be installed here, but not packaged for others.
    string(APPEND complaints "message(FATAL_ERROR \"The package must carry ${notice}, which is missing.\")\n")
  endif()
endforeach()
set(CPACK_INSTALL_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/check_licences.cmake)
file(CONFIGURE OUTPUT ${CPACK_INSTALL_SCRIPTS} CONTENT "@complaints@" @ONLY)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Arkanum project")
set(CPACK_PACKAGE_VENDOR "The Arkanum project")
set(CPACK_PACKAGE_DESCRIPTION "Descend twelve levels of a buried college of magic, in Bulgarian, English,
German or Spanish. Odds are on screen, spells work on the terrain, and every
run is a text file that can be replayed. Up to four friends can play together.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/compress.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
