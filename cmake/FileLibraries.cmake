# What gridwave::gridwave links beyond the core, and the Debian package of each.
set(gridwave_file_libraries fmt yaml-cpp PNG JPEG GIF Iconv)
set(gridwave_file_packages libfmt-dev libyaml-cpp-dev libpng-dev libjpeg-dev libgif-dev libc6-dev)
