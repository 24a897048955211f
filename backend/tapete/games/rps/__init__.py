"""Rock-Paper-Scissors, against a house that cannot peek or between two players."""
