//! Serves `calculator.thrift` in the compact protocol, unframed, on a free loopback port.
//!
//! It prints its address. `tests/client.py` calls it with Apache's Python library.

use std::io::{self, BufReader};
use std::net::{Ipv4Addr, TcpListener, TcpStream};

use tightwire::thrift::message::{self, ApplicationException, Header, Kind};
use tightwire::{Error, thrift};

tightwire::include_idl!();
use calculator::*;

fn main() -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    println!("{}", listener.local_addr()?);
    for stream in listener.incoming() {
        let stream = stream?;
        std::thread::spawn(move || {
            serve(&stream).inspect_err(|error| eprintln!("dropped a client: {error}"))
        });
    }
    Ok(())
}

fn serve(stream: &TcpStream) -> Result<(), Error> {
    let (mut reader, mut buffer) = (BufReader::new(stream), Vec::new());
    while let Some((call, body)) = message::read(&mut reader, &mut buffer)? {
        let refuse = |code, message| match call.kind {
            Kind::Oneway => Ok(()),
            _ => message::write(
                stream,
                &Header {
                    kind: Kind::Exception,
                    ..call
                },
                &ApplicationException { message, code },
            ),
        };
        match call.name {
            Calculator::DIVIDE => match thrift::from_slice(body) {
                Ok(arguments) => message::write(
                    stream,
                    &Header {
                        kind: Kind::Reply,
                        ..call
                    },
                    &divide(arguments),
                )?,
                Err(error) => refuse(ApplicationException::PROTOCOL_ERROR, error.to_string())?,
            },
            Calculator::LOG => {
                println!("{:?}", thrift::from_slice::<CalculatorLogArgs>(body)?.line)
            }
            other => refuse(
                ApplicationException::UNKNOWN_METHOD,
                format!("no function {other}"),
            )?,
        }
    }
    Ok(())
}

fn divide(
    CalculatorDivideArgs {
        dividend, divisor, ..
    }: CalculatorDivideArgs,
) -> CalculatorDivideResult {
    let success = dividend.checked_div(divisor);
    let undefined = success
        .is_none()
        .then(|| Undefined::new(format!("{dividend} / {divisor} is no i64")));
    CalculatorDivideResult {
        success,
        undefined,
        ..Default::default()
    }
}
