"""The pages. Nothing outside this package imports Streamlit or Plotly."""
