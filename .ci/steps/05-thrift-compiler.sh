#!/usr/bin/env bash
# Apache's compiler, for the tests against its Python library. Debian 12's is too old for `uuid`.
if [[ ! -x $TIGHTWIRE_THRIFT ]]; then
  micromamba create -q -y -p target/thrift -c conda-forge thrift-compiler=0.22
fi
"$TIGHTWIRE_THRIFT" --version
