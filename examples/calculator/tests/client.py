"""Calls the calculator on the loopback port given. Its generated package must be importable."""

import sys

from calculator import Calculator
from calculator.ttypes import Undefined
from thrift.protocol.TCompactProtocol import TCompactProtocol
from thrift.Thrift import TApplicationException, TMessageType
from thrift.transport.TSocket import TSocket
from thrift.transport.TTransport import TBufferedTransport

socket = TSocket("127.0.0.1", int(sys.argv[1]))
socket.setTimeout(30_000)
transport = TBufferedTransport(socket)
transport.open()
protocol = TCompactProtocol(transport)
client = Calculator.Client(protocol)

client.log("héllo")
print(client.divide(-(2**40), 1024))
try:
    client.divide(1, 0)
except Undefined as error:
    print(error.reason)

for name in ("divide", "multiply"):
    protocol.writeMessageBegin(name, TMessageType.CALL, 0)
    Calculator.log_args("the wrong arguments").write(protocol)
    protocol.writeMessageEnd()
    transport.flush()
    try:
        client.recv_divide()
    except TApplicationException as error:
        print(error.type)
