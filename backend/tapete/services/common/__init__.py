"""Text, ids, paging, times, locks and worker processes."""
