//! `pilota-gen SCHEMA OUTPUT`

fn main() {
    let mut args = std::env::args_os().skip(1);
    let (Some(schema), Some(output)) = (args.next(), args.next()) else {
        panic!("usage: pilota-gen SCHEMA OUTPUT");
    };
    pilota_build::Builder::thrift()
        .ignore_unused(false)
        .compile([schema], pilota_build::Output::File(output.into()));
}
