//! ggrs's own socket listens on every interface at a fixed port. This one stays on 127.0.0.1, at any free port.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use ggrs::{Message, NonBlockingSocket};

pub struct Loopback(UdpSocket);

impl Loopback {
    pub fn bind() -> io::Result<(Self, SocketAddr)> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        let address = socket.local_addr()?;
        Ok((Self(socket), address))
    }
}

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        // A datagram that cannot be sent is a lost one, and ggrs sends it again.
        let _ = self.0.send_to(&bincode::serialize(message).expect("a message is plain data"), address);
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let mut messages = Vec::new();
        let mut buffer = [0; 8192];
        while let Ok((length, address)) = self.0.recv_from(&mut buffer) {
            messages.extend(bincode::deserialize(&buffer[..length]).map(|message| (address, message)));
        }
        messages
    }
}
