"""Workers on a Dask cluster. Only `connection.py` imports Dask as it loads."""
