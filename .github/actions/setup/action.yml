name: Set up the judge
description: Installs Deno, with its cache, and on Linux the sandbox.
runs:
  using: composite
  steps:
    - uses: denoland/setup-deno@v2
      with:
        deno-version: 2.9.x
        cache: true
    # Ubuntu's AppArmor denies user namespaces to unprivileged programs, and bubblewrap needs one.
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update --quiet
        sudo apt-get install --yes --quiet bubblewrap
        sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
