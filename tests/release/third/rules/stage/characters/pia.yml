name: Pia
audience: Sailors
