# cmake -DFOLDER=TOP -P copies.cmake: the packages' tests run the examples of their own pages, and
# cannot see the README. So its examples must be copies of those, under one line of comment.
file(READ ${FOLDER}/README.md readme)
set(languages rust js)
set(pages doc/rust.md doc/javascript.md)
foreach(language page IN ZIP_LISTS languages pages)
  file(READ ${FOLDER}/${page} text)
  string(REGEX MATCH "```${language}\n[^`]*```" original "${text}")
  string(REGEX MATCH "```${language}\n[^`]*```" copy "${readme}")
  string(REGEX REPLACE "(```${language}\n)//[^\n]*\n" "\\1" copy "${copy}")
  if(NOT original OR NOT copy STREQUAL original)
    message(SEND_ERROR " The README's example is not that of ${page}")
  endif()
endforeach()
