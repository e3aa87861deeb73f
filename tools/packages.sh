# shellcheck shell=bash
# What ./play, ./test and .ci/run share: getting Rust and the system's packages.

build_packages=(build-essential pkg-config libasound2-dev libudev-dev curl ca-certificates)
window_packages=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

# Installs whichever of these Debian packages are missing, and says which.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. Make sure that you have the likes of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

has_rust() {
    local have
    have=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) && [[ -n $have ]] &&
        printf '%s\n' "$1" "$have" | sort --version-sort --check=quiet
}

# Debian's own Rust is too old, so this uses rustup. It leaves shell profiles and any default
# toolchain as they are.
need_rust() {
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has_rust "$version" && return
    export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_rust "$version" && return
    # One that an earlier start installed is used as it is, since installing again needs the network.
    export RUSTUP_TOOLCHAIN=$version
    RUSTUP_AUTO_INSTALL=0 has_rust "$version" && return
    echo "Installing Rust $version with rustup, for this user only" >&2
    if ! command -v rustup >/dev/null; then
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain "$version"
    fi
    rustup toolchain install "$version"
}

prepare() {
    need_packages "${build_packages[@]}" "${window_packages[@]}" "$@"
    need_rust
}

# Unpacks packages of conda-forge into a folder, with micromamba, which it fetches if there is none.
need_conda() {
    local folder=$1 mamba
    shift
    [[ $(cat "$folder/packages" 2>/dev/null) == "$*" ]] && return
    echo "Installing from conda-forge, into $folder: $*" >&2
    if ! mamba=$(command -v micromamba); then
        need_packages bzip2
        mamba=target/tools/bin/micromamba
        mkdir -p target/tools
        curl -sSfL "https://conda.anaconda.org/conda-forge/linux-64/micromamba-2.9.0-0.tar.bz2" |
            tar -xj -C target/tools bin/micromamba
    fi
    "$mamba" create --quiet --yes --prefix "$PWD/$folder" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$folder/packages"
}

# Whether the Rust in use has the standard library for a target, or rustup can add it.
has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] || timeout 120 rustup target add "$1" 2>/dev/null
}

# A second Rust under target/, for where rustup cannot add targets. It has the library for
# browsers, and the library's source to build any other from.
use_spare_rust() {
    need_conda target/tools/rust {rust,rust-src,rust-std-wasm32-unknown-unknown}=1.96.0
    export PATH=$PWD/target/tools/rust/bin:$PATH
}

# Paths in panic messages must not tell where the program was built.
path_flags() {
    echo "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo --remap-path-prefix=$PWD=."
}
