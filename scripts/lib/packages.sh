# Finds out what the system lacks, and installs the distribution's packages for it.
# shellcheck shell=bash disable=SC2154

readonly PACKAGE_MANAGERS=(apt-get dnf pacman zypper apk)

# Prints a row for something that may be missing: its description, then its packages for each of PACKAGE_MANAGERS.
package_row() {
  case $1 in
    loader) echo 'the Vulkan loader|libvulkan1|vulkan-loader|vulkan-icd-loader|libvulkan1|vulkan-loader' ;;
    driver) echo 'a Vulkan driver|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast|libvulkan_lvp|mesa-vulkan-swrast' ;;
    layers) echo 'the validation layers|vulkan-validationlayers|vulkan-validation-layers|vulkan-validation-layers|vulkan-validationlayers|vulkan-validation-layers' ;;
    chromium) echo 'Chromium|chromium|chromium|chromium|chromium|chromium' ;;
    Xvfb) echo 'Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|xorg-x11-server-Xvfb|xvfb' ;;
    xz) echo 'xz|xz-utils|xz|xz|xz|xz' ;;
    shellcheck) echo 'ShellCheck|shellcheck|ShellCheck|shellcheck|ShellCheck|shellcheck' ;;
    *) echo "$1|$1|$1|$1|$1|$1" ;;
  esac
}

# any_holds FOLDER:FOLDER... PATTERN: whether one of the folders holds a file that matches.
any_holds() {
  local IFS=: folder file
  for folder in $1; do
    for file in "$folder"/$2; do
      if [[ -n $folder && -e $file ]]; then return 0; fi
    done
  done
  return 1
}

# Whether a manifest matches the pattern in a folder that the Vulkan loader searches.
has_manifest() {
  any_holds "${XDG_CONFIG_HOME:-${HOME-}/.config}:${XDG_CONFIG_DIRS:-/etc/xdg}:/etc" "vulkan/$1" ||
    any_holds "${XDG_DATA_HOME:-${HOME-}/.local/share}:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}" "vulkan/$1"
}

has_loader() {
  local libraries
  if any_holds "${LD_LIBRARY_PATH-}" libvulkan.so.1; then return 0; fi
  if libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null); then
    [[ $libraries == *libvulkan.so.1* ]]
  else
    any_holds /lib:/usr/lib:/usr/local/lib libvulkan.so.1 # musl keeps no cache.
  fi
}

# Drivers that the user names are the user's choice: with the first two variables the loader would ignore ours.
has_driver() {
  [[ -n ${VK_DRIVER_FILES-}${VK_ICD_FILENAMES-}${VK_ADD_DRIVER_FILES-} ]] || has_manifest 'icd.d/*.json'
}

has_validation_layers() {
  any_holds "${VK_LAYER_PATH-}:${VK_ADD_LAYER_PATH-}" 'VkLayer_khronos_validation*.json' ||
    has_manifest 'explicit_layer.d/VkLayer_khronos_validation*.json'
}

# Prints "loader", "driver", both or nothing. On macOS the build carries MoltenVK.
missing_vulkan() {
  if [[ $system == Linux* ]]; then
    has_loader || echo loader
    has_driver || echo driver
  fi
}

on_terminal() {
  [[ -t 0 || -t 2 ]] && { : </dev/tty; } 2>/dev/null
}

user_agrees() {
  local answer
  printf 'Run "%s" now? [Y/n] ' "$1" >/dev/tty
  read -r answer </dev/tty || return 1
  [[ $answer =~ ^([Yy]([Ee][Ss])?)?$ ]]
}

as_root() {
  if [[ -z $sudo ]]; then
    "$@"
  elif on_terminal; then
    sudo "$@"
  else
    sudo -n "$@" # Nobody is there to type a password.
  fi
}

# Installs with the package manager and the command in `manager` and `install`.
run_installer() {
  if [[ $manager == apt-get ]]; then
    # A new system has no package lists. One broken source fails the update, though the install may still work.
    as_root apt-get update -qq || true
  fi
  DEBIAN_FRONTEND=noninteractive as_root "${install[@]}"
}

# Installs the packages for the named rows of package_row. If it may not or cannot, it prints the command and fails.
install_packages() {
  local manager='' column=0 candidate thing row wanted='' install=() sudo='' by_hand reason
  for candidate in "${PACKAGE_MANAGERS[@]}"; do
    column=$((column + 1))
    if has "$candidate"; then manager=$candidate && break; fi
  done
  case $manager in
    apt-get) install=(apt-get install -y -qq --no-install-recommends) ;;
    dnf) install=(dnf install -y) ;;
    pacman) install=(pacman -S --needed --noconfirm) ;;
    zypper) install=(zypper --non-interactive install) ;;
    apk) install=(apk add) ;;
  esac
  for thing; do
    IFS='|' read -r -a row <<<"$(package_row "$thing")"
    wanted=${wanted:+$wanted, }${row[0]}
    install+=("${row[column]}")
  done

  say "This system lacks $wanted."
  if [[ -z $manager ]]; then
    say "Found none of ${PACKAGE_MANAGERS[*]}. Install what is missing with your package manager, then try again."
    return 1
  fi
  if [[ $(id -u) != 0 ]]; then sudo='sudo '; fi
  by_hand=$sudo${install[*]}
  if [[ $manager == apt-get ]]; then by_hand="${sudo}apt-get update && $by_hand"; fi

  if [[ ${KUIPER_NO_INSTALL:-0} != 0 ]]; then
    reason='KUIPER_NO_INSTALL is set. To install by hand, run:'
  elif [[ -n $sudo ]] && ! has sudo; then
    reason='Installing needs root, and there is no sudo. As root, run:' by_hand=${by_hand//sudo /}
  elif on_terminal && ! user_agrees "$by_hand"; then
    reason='Nothing was installed. To install later, run:'
  else
    say "Installing: $by_hand"
    if run_installer >&2 </dev/null; then return 0; fi
    reason='The install failed. To try it by hand, run:'
  fi
  say "$reason"
  printf '  %s\n' "$by_hand" >&2
  return 1
}
